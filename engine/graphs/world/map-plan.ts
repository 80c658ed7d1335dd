import type { Model } from '../../compiler/analysis/model';
import type { Direction } from '../../language/words';
import { remembering } from '../../compiler/text/remembering';
import { Board, type Card, type Wire, heightOf } from '../board';
import type { Link, Way, WorldGraph } from './graph';
import { blockByKey, entityByKey } from './keys';
import { compassCells } from './layout/compass';
import { boundsOf, grown, overlap, type Point } from './layout/frames';
import type { Cell, Join } from './layout/grid';
import { worldGraph } from './world';
import { WIDTH, rowsOf, roomRows } from './map-rows';
import type { Node } from '../../compiler/syntax/tree';

/** The map as the story alone has it, before the designer moves or collapses anything. */
export interface MapPlan {
  readonly graph: WorldGraph;
  /** A card for each room, in the graph's order. */
  readonly rooms: readonly Card[];
  /** The card for what is in no room, if anything is. */
  readonly offstage: Card | undefined;
  /** Where more cards can stand, clear of all these. */
  readonly aside: Point;
  readonly wires: readonly Wire[];
  readonly nodes: ReadonlyMap<string, Node>;
}

export const OFFSTAGE = 'offstage';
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

let remembered: { readonly shape: string; readonly cells: readonly Cell[] } | undefined;

/** Most edits leave the map's shape alone, so the last layout is kept. */
function cellsFor({ rooms, links, regions }: WorldGraph): readonly Cell[] {
  const index = new Map(rooms.map(({ key }, at) => [key, at]));
  const joins = links.map(({ out, to }): Join => ({
    from: index.get(out.room)!,
    to: index.get(to)!,
    direction: out.direction,
  }));
  const groups = rooms.map(({ region }) => regions.findIndex(({ key }) => key === region));
  const shape = JSON.stringify([groups, joins]);
  if (remembered?.shape !== shape) remembered = { shape, cells: compassCells(groups, joins) };
  return remembered.cells;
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

function addRooms(board: Board, model: Model, graph: WorldGraph): void {
  const cells = cellsFor(graph);
  const rows = graph.rooms.map((room) => roomRows(board, model, room, graph));
  const heights = new Map<number, number>();
  cells.forEach(({ y }, at) => heights.set(y, Math.max(heights.get(y) ?? 0, heightOf(rows[at]!, WIDTH))));
  const tops = new Map<number, number>();
  let bottom = 0;
  for (const y of [...heights.keys()].sort((a, b) => a - b)) {
    tops.set(y, bottom);
    bottom += heights.get(y)! + GAP_DOWN;
  }
  graph.rooms.forEach(({ key: id, name: title, dark, start }, at) => {
    const [x, y] = [cells[at]!.x * (WIDTH + GAP_ACROSS), tops.get(cells[at]!.y)! - (tops.get(0) ?? 0)];
    const note = [dark && 'dark', start && 'start'].filter(Boolean).join(' · ');
    board.add(
      { id, x, y, width: WIDTH, tone: 'world', title, note, dark: dark !== undefined, rows: rows[at]! },
      blockByKey(model, id),
    );
  });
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
  for (const { id, from, to, label: name, owner, kind } of trails) {
    // A patrol is named once, on its first leg.
    const label = kind === 'passage' || id.includes(':0:') ? name : undefined;
    const patrol = kind === 'patrol' ? entityByKey(model, owner)?.traits.patrol : undefined;
    board.join(
      from,
      to,
      { id, path: 'bowed', label, arrow: true, dashed: true, tone: 'rule' },
      model.sites[patrol?.site ?? -1],
    );
  }
}

/** A top corner of the map that no room, exit or region comes near: a card there leaves the map no wider. */
function freeCorner({ cards, wires }: Board, { rooms }: WorldGraph, height: number): Point | undefined {
  const whole = boundsOf(cards);
  const byKey = new Map(cards.map((card) => [card.id, card]));
  const inRegions = cards.filter((_, at) => rooms[at]!.region);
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
  addRooms(board, model, graph);
  addWires(board, model, graph);
  const rooms = [...board.cards];
  const whole = boundsOf(rooms);
  const beside = { x: whole.x + whole.width + GAP_ACROSS, y: 0 };
  const rows = rowsOf(board, model, OFFSTAGE, [...graph.offstage, ...graph.regions.flatMap((region) => region.rows)]);
  const corner = rows.length > 0 ? freeCorner(board, graph, heightOf(rows, WIDTH)) : undefined;
  const offstage =
    rows.length > 0
      ? board.add({ id: OFFSTAGE, ...(corner ?? beside), width: WIDTH, tone: 'neutral', title: 'In no room', rows })
      : undefined;
  const aside = offstage && !corner ? { x: beside.x, y: offstage.height + 40 } : beside;
  return { graph, rooms, offstage, aside, wires: board.wires, nodes: board.nodes };
}

/** Made once for each model, so that moving a card costs little however large the map. */
export const mapPlan: (model: Model) => MapPlan = remembering(makePlan);
