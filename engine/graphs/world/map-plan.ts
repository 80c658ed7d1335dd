import type { Model } from '../../compiler/analysis/model';
import { childrenOf } from '../../compiler/syntax/tree';
import { remembering } from '../../compiler/text/remembering';
import type { Direction } from '../../language/words';
import { Board, type Card, type CardRow, heightOf, type Wire } from '../board';
import type { Link, Room, Trail, Way, WorldGraph } from './graph';
import { blockByKey, entityByKey, OFFSTAGE } from './keys';
import { placeByCompass } from './layout/compass';
import { boundsOf, grown, overlap, type Point } from './layout/frames';
import { ORIGIN, type Place } from './layout/grid';
import { nameField, roomRows, rowsOf, WIDTH } from './map-rows';
import type { Member } from './regions';
import { transportTies } from './transport-ties';
import { worldGraph } from './world';

/** The map as the story alone has it, before the designer moves or collapses anything. */
export interface MapPlan {
  readonly graph: WorldGraph;
  readonly rooms: readonly Member[];
  /** The card for what is in no room, if anything is. */
  readonly offstage: Card | undefined;
  /** Where more cards can stand, clear of all these. */
  readonly aside: Point;
  readonly wires: readonly Wire[];
  /** With the lines of the regions, however those are drawn. */
  readonly nodes: Board['nodes'];
}

const [GAP_ACROSS, GAP_DOWN] = [124, 84];
const SHORT: Readonly<Partial<Record<Direction, string>>> = {
  north: 'N',
  south: 'S',
  east: 'E',
  west: 'W',
  northeast: 'NE',
  northwest: 'NW',
  southeast: 'SE',
  southwest: 'SW',
};

interface PlacedRoom extends Place {
  readonly room: Room;
  readonly rows: readonly CardRow[];
}

function placeRooms(board: Board, model: Model, graph: WorldGraph): PlacedRoom[] {
  const places = new Map<string, PlacedRoom>();
  for (const room of graph.rooms)
    places.set(room.key, {
      room,
      rows: roomRows(board, model, room, graph),
      group: room.region,
      joins: [],
      ties: [],
      cell: ORIGIN,
    });
  for (const link of graph.links) {
    const [from, to] = [places.get(link.out.room), places.get(link.to)];
    if (!from || !to) continue;
    const join = { from, to, direction: link.out.direction };
    from.joins.push(join);
    to.joins.push(join);
  }
  for (const { steps, ...ends } of model.draft.hasTransport ? transportTies(model) : []) {
    const [from, to] = [places.get(ends.from), places.get(ends.to)];
    if (from && to) for (const { ties } of [from, to]) ties.push({ from, to, steps });
  }
  const all = [...places.values()];
  // The map is laid out from an expanse, so that its grid stays put while a landmark is moved on it.
  const hubs = all.filter(({ room, ties }) => ties.length > 0 && entityByKey(model, room.key)?.expanse);
  placeByCompass([...new Set([...hubs, ...all])]);
  return all;
}

function wireLabel({ out, back, door }: Link): { label: string; blocked: boolean } {
  const barrier = [out, back].flatMap((way) => way?.barriers ?? [])[0];
  const short = ({ direction }: Way): string => SHORT[direction] ?? direction;
  const doorText = door && (door.locked ? `locked · ${door.opener ?? door.name}` : door.name);
  const isUpright = !SHORT[out.direction];
  const parts = [
    (isUpright || (!door && !barrier)) && [out, back].flatMap((way) => (way ? short(way) : [])).join(' · '),
    doorText,
    barrier?.kind,
  ];
  return { label: parts.filter(Boolean).join(' · '), blocked: barrier !== undefined };
}

/** Where each row of the grid begins. It is as tall as its tallest card, and row 0 begins at 0. */
function rowTops(places: readonly PlacedRoom[]): Map<number, number> {
  const heights = new Map<number, number>();
  for (const { cell, rows } of places)
    heights.set(cell.y, Math.max(heights.get(cell.y) ?? 0, heightOf(rows, WIDTH) + GAP_DOWN));
  const gridRows = [...heights].sort(([a], [b]) => a - b);
  let top = gridRows.reduce((sum, [y, height]) => (y < 0 ? sum - height : sum), 0);
  const tops = new Map<number, number>();
  for (const [y, height] of gridRows) {
    tops.set(y, top);
    top += height;
  }
  return tops;
}

function addRooms(board: Board, model: Model, graph: WorldGraph): Member[] {
  const places = placeRooms(board, model, graph);
  const tops = rowTops(places);
  return places.map(({ room: { key: id, name: title, dark, start, region }, rows, cell }) => {
    const [x, y] = [cell.x * (WIDTH + GAP_ACROSS), tops.get(cell.y) ?? 0];
    const isExpanse = entityByKey(model, id)?.expanse && true;
    const note = [isExpanse && 'expanse', dark && 'dark', start && 'start'].filter(Boolean).join(' · ');
    const card = {
      id,
      x,
      y,
      width: WIDTH,
      tone: 'world',
      title,
      note,
      dark: dark !== undefined,
      isExpanse,
      rows,
    } as const;
    return { card: board.add({ ...card, name: nameField(id, title), holds: 'things' }, blockByKey(model, id)), region };
  });
}

function addTransportWire(board: Board, model: Model, trail: Trail): void {
  const { id, from, to, label, owner, kind, index, site, isBothWays } = trail;
  const [list] = childrenOf(
    blockByKey(model, owner),
    ...(kind === 'route' ? (['stops', 'destinations'] as const) : (['aboard'] as const)),
  );
  const looks = { id, label, tone: 'world', arrow: !isBothWays, dashed: kind !== 'route' } as const;
  const cut = kind === 'route' ? ({ control: 'cutItem', at: index + 1 } as const) : undefined;
  board.join(from, to, { ...looks, path: 'bowed', cut }, kind === 'landmark' ? model.sites[site ?? -1] : list);
}

function addWires(board: Board, model: Model, { links, trails }: WorldGraph): void {
  for (const link of links) {
    const { id, out, back, door, to } = link;
    const { label, blocked } = wireLabel(link);
    const exit = entityByKey(model, out.room)?.exits.find(({ direction }) => direction === out.direction);
    const openTone = door ? 'world' : 'neutral';
    const tone = blocked ? 'danger' : openTone;
    board.join(
      out.room,
      to,
      { id, path: 'straight', label, arrow: !back, dashed: blocked, tone },
      model.sites[exit?.site ?? -1],
    );
  }
  for (const trail of trails) {
    const { id, from, to, label: name, owner, kind, index, site } = trail;
    if (kind === 'route' || kind === 'aboard' || kind === 'landmark') {
      addTransportWire(board, model, trail);
      continue;
    }
    // A patrol or a goal is named once, on its first leg.
    const label = kind === 'passage' || index === 0 ? name : undefined;
    const patrol = kind === 'patrol' ? entityByKey(model, owner)?.traits.patrol : undefined;
    board.join(
      from,
      to,
      {
        id,
        path: 'bowed',
        label,
        arrow: true,
        dashed: true,
        tone: kind === 'goal' ? 'arc' : 'rule',
        cut: patrol && { control: 'cutPatrol', leg: index },
      },
      model.sites[site ?? (patrol ?? entityByKey(model, owner)?.passages?.[index])?.site ?? -1],
    );
  }
}

/** A top corner of the map that no room, exit or region comes near: a card there leaves the map no wider. */
function freeCorner({ cards, wires }: Board, rooms: readonly Member[], height: number): Point | undefined {
  const whole = boundsOf(cards);
  const byKey = new Map(cards.map((card) => [card.id, card]));
  const inRegions = rooms.filter(({ region }) => region).map(({ card }) => card);
  const taken = [
    ...cards,
    ...wires.map(({ from, to }) => boundsOf([from, to].flatMap((key) => byKey.get(key) ?? []))),
    ...(inRegions.length > 0 ? [boundsOf(inRegions)] : []),
  ];
  return [whole.x + whole.width - WIDTH, whole.x]
    .map((x) => ({ x, y: whole.y }))
    .find((corner) => !taken.some((box) => overlap(grown({ ...corner, width: WIDTH, height }, GAP_DOWN - 4), box)));
}

function makePlan(model: Model): MapPlan {
  const [board, graph] = [new Board(), worldGraph(model)];
  const rooms = addRooms(board, model, graph);
  addWires(board, model, graph);
  const whole = boundsOf(board.cards);
  const beside = { x: whole.x + whole.width + GAP_ACROSS, y: 0 };
  const rows = rowsOf(board, model, OFFSTAGE, [...graph.offstage, ...graph.regions.flatMap((region) => region.rows)]);
  const corner = rows.length > 0 ? freeCorner(board, rooms, heightOf(rows, WIDTH)) : undefined;
  const offstage =
    rows.length > 0
      ? board.add({ id: OFFSTAGE, ...(corner ?? beside), width: WIDTH, tone: 'neutral', title: 'In no room', rows })
      : undefined;
  const aside = offstage && !corner ? { x: beside.x, y: offstage.height + 40 } : beside;
  for (const { key } of graph.regions) {
    const block = blockByKey(model, key);
    if (block) board.nodes.set(key, block);
  }
  return { graph, rooms, offstage, aside, wires: board.wires, nodes: board.nodes };
}

/** Made once for each model, so that moving a card costs little however large the map. */
export const mapPlan: (model: Model) => MapPlan = remembering(makePlan);
