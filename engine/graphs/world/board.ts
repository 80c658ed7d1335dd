import type { Model } from '../../compiler/analysis/model';
import { counted } from '../../compiler/text/wording';
import { Board, type Card, type CardRow, heightOf } from '../board';
import type { Region } from './graph';
import type { Point } from './layout/frames';
import { mapPlan } from './map-plan';
import { nameField, WIDTH } from './map-rows';
import { type Member, regionFrames, Regions } from './regions';

export interface MapOptions {
  /** Where the designer has put cards. Frames are drawn around those places, but the canvas puts the cards there. */
  readonly moved?: ReadonlyMap<string, Point>;
  /** The regions that are drawn as one card. */
  readonly collapsed?: ReadonlySet<string>;
}

function regionCard({ key, name, region }: Region, rooms: number, { x, y }: Point): Member {
  const row: CardRow =
    rooms > 0
      ? { id: `${key}#expand`, text: `Show ${counted(rooms, 'room')}`, style: 'button' }
      : { id: `${key}#expand`, text: 'Drag rooms onto this', style: 'quiet' };
  const box = { x, y, width: WIDTH, height: heightOf([row]) };
  const card: Card = {
    id: key,
    ...box,
    tone: 'world',
    title: name,
    name: nameField(key, name),
    note: 'region',
    holds: 'rooms',
    rows: [row],
  };
  return { card, region };
}

/** The map, with north up. */
export function drawMap(model: Model, { moved = new Map(), collapsed = new Set() }: MapOptions = {}): Board {
  const { graph, rooms, offstage, aside, wires, nodes } = mapPlan(model);
  const [board, regions] = [new Board(nodes), new Regions(graph.regions, collapsed)];
  const sizes = new Map<Region, number>();
  for (const { region } of rooms)
    for (const around of regions.chainFrom(region)) sizes.set(around, (sizes.get(around) ?? 0) + 1);

  const members = new Map<string, Member>();
  const standIns = new Map<string, string>();
  for (const room of rooms) {
    const group = regions.standInFor(room.region);
    if (group) standIns.set(room.card.id, group.key);
    if (!group) members.set(room.card.id, room);
    else if (!members.has(group.key)) members.set(group.key, regionCard(group, sizes.get(group) ?? 0, room.card));
  }
  if (offstage) members.set(offstage.id, { card: offstage, region: undefined });
  graph.regions
    .filter((region) => !sizes.has(region))
    .forEach((region, at) => members.set(region.key, regionCard(region, 0, { x: aside.x, y: aside.y + at * 110 })));
  for (const { card } of members.values()) board.cards.push(card);
  board.opensOn = graph.rooms.find(({ start }) => start)?.key;

  for (const wire of wires) {
    const [from, to] = [standIns.get(wire.from) ?? wire.from, standIns.get(wire.to) ?? wire.to];
    if (from !== to) board.wires.push({ ...wire, from, to });
  }
  const placed = [...members.values()].map(({ card, region }) => ({
    card: { ...card, ...moved.get(card.id) },
    region,
  }));
  for (const frame of regionFrames(regions, placed)) board.frames.push(frame);
  return board;
}
