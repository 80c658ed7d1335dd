import { counted } from '../../compiler/text/wording';
import type { Model } from '../../compiler/analysis/model';
import type { Entity } from '../../compiler/program/entity';
import { Board, type Card, type CardRow, heightOf } from '../board';
import type { Region } from './graph';
import { blockByKey, entityByKey, keyOfItem } from './keys';
import { type Point } from './layout/frames';
import { WIDTH } from './map-rows';
import { addFrames } from './map-frames';
import { mapPlan } from './map-plan';

export interface MapOptions {
  /** Where the designer has put cards. */
  readonly moved?: Readonly<Record<string, Point>>;
  /** The regions that are drawn as one card. */
  readonly collapsed?: ReadonlySet<string>;
}

/** The entity that a card, row or frame of the map stands for. */
export function entityOfItem(model: Model, id: string | undefined): Entity | undefined {
  return entityByKey(model, keyOfItem(id ?? ''));
}

function regionCard({ key, name }: Region, rooms: number, { x, y }: Point): Card {
  const row: CardRow =
    rooms > 0
      ? { id: `${key}#expand`, text: `Show ${counted(rooms, 'room')}`, style: 'button' }
      : { id: `${key}#expand`, text: 'Drag rooms onto this', style: 'quiet' };
  return {
    id: key,
    x,
    y,
    width: WIDTH,
    height: heightOf([row]),
    tone: 'world',
    title: name,
    note: 'region',
    rows: [row],
  };
}

/** The map, with north up. */
export function mapBoard(model: Model, { moved = {}, collapsed = new Set() }: MapOptions = {}): Board {
  const { graph, rooms, offstage, aside, wires, nodes } = mapPlan(model);
  const board = new Board(nodes);
  const regions = new Map(graph.regions.map((region) => [region.key, region]));
  const chainOf = (key: string | undefined): string[] =>
    key === undefined ? [] : [key, ...chainOf(regions.get(key)?.region)];
  const hidden = (region: string | undefined): string | undefined =>
    chainOf(region).findLast((key) => collapsed.has(key));
  const place = (card: Card): unknown =>
    board.cards.push(Object.hasOwn(moved, card.id) ? { ...card, ...moved[card.id] } : card);
  const sizes = new Map<string, number>();
  for (const { region } of graph.rooms) for (const key of chainOf(region)) sizes.set(key, (sizes.get(key) ?? 0) + 1);
  const placeRegion = (key: string, at: Point): unknown =>
    place(board.bind(regionCard(regions.get(key)!, sizes.get(key) ?? 0, at), blockByKey(model, key)));

  const standIns = new Map<string, string>();
  const drawn = new Set<string>();
  rooms.forEach((card, at) => {
    const group = hidden(graph.rooms[at]!.region);
    if (!group) return place(card);
    standIns.set(card.id, group);
    if (!drawn.has(group)) placeRegion(group, card);
    drawn.add(group);
  });
  if (offstage) place(offstage);
  graph.regions
    .filter(({ key }) => !sizes.has(key))
    .forEach(({ key }, at) => placeRegion(key, { x: aside.x, y: aside.y + at * 110 }));

  for (const wire of wires) {
    const [from, to] = [standIns.get(wire.from) ?? wire.from, standIns.get(wire.to) ?? wire.to];
    if (from !== to) board.wires.push(from === wire.from && to === wire.to ? wire : { ...wire, from, to });
  }
  addFrames(board, model, graph, chainOf, hidden);
  return board;
}
