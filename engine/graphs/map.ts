import type { Model } from '../analysis/model';
import type { Direction } from '../language/words';
import type { Entity } from '../program/entity';
import { Board, counted, heightOf } from './board';
import type { Link, Way, WorldGraph } from './world/graph';
import { blockByKey, entityByKey, keyOfItem } from './world/keys';
import { compassCells } from './world/layout/compass';
import { type Box, boundsOf, grown, overlap, type Point } from './world/layout/frames';
import type { Cell, Join } from './world/layout/grid';
import { worldGraph } from './world/world';
import { WIDTH, rowsOf, roomRows } from './map-rows';
import { addFrames } from './map-frames';

export interface MapOptions {
  /** Where the designer has put cards. */
  readonly moved?: Readonly<Record<string, Point>>;
  /** The regions that are drawn as one card. */
  readonly collapsed?: ReadonlySet<string>;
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

/** The entity that a card, row or frame of the map stands for. */
export function entityOfItem(model: Model, id: string | undefined): Entity | undefined {
  return entityByKey(model, keyOfItem(id ?? ''));
}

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

/** A top corner of the map that no room, exit or region comes near: a card there leaves the map no wider. */
function freeCorner({ cards }: Board, { links, rooms, regions }: WorldGraph, height: number): Point | undefined {
  const whole = boundsOf(cards);
  const byKey = new Map(cards.map((card) => [card.id, card]));
  const around = (keys: readonly string[]): Box => boundsOf(keys.flatMap((key) => byKey.get(key) ?? []));
  const taken = [
    ...cards,
    ...links.map(({ out, to }) => around([out.room, to])),
    ...(regions.length > 0 ? [around(rooms.filter(({ region }) => region).map(({ key }) => key))] : []),
  ];
  return [whole.x + whole.width - WIDTH, whole.x]
    .map((x) => ({ x, y: whole.y }))
    .find((corner) => !taken.some((box) => overlap(grown({ ...corner, width: WIDTH, height }, GAP_DOWN - 4), box)));
}

/** The map, with north up. */
export function mapBoard(model: Model, { moved = {}, collapsed = new Set() }: MapOptions = {}): Board {
  const board = new Board();
  const graph = worldGraph(model);
  const regions = new Map(graph.regions.map((region) => [region.key, region]));
  const chainOf = (key: string | undefined): string[] =>
    key === undefined ? [] : [key, ...chainOf(regions.get(key)?.region)];
  const hidden = (region: string | undefined): string | undefined =>
    chainOf(region).findLast((key) => collapsed.has(key));
  const cells = cellsFor(graph);
  const rows = graph.rooms.map((room) => roomRows(board, model, room, graph));
  const heights = new Map<number, number>();
  cells.forEach(({ y }, at) => heights.set(y, Math.max(heights.get(y) ?? 0, heightOf(rows[at]!, WIDTH))));
  const tops = new Map<number, number>();
  let bottom = 0;
  for (const y of [...heights.keys()].sort((a, b) => a - b))
    bottom = tops.set(y, bottom).get(y)! + heights.get(y)! + GAP_DOWN;
  const zero = tops.get(0) ?? 0;
  const placed = (key: string, wanted: Point): Point => (Object.hasOwn(moved, key) ? moved[key]! : wanted);
  const standIn = new Map<string, string>();
  const drawn = new Set<string>();
  const regionCard = (key: string, at: Point): void => {
    const region = regions.get(key)!;
    const count = graph.rooms.filter((room) => chainOf(room.region).includes(key)).length;
    drawn.add(key);
    board.add(
      {
        id: key,
        ...placed(key, at),
        width: WIDTH,
        tone: 'world',
        title: region.name,
        note: 'region',
        rows: [
          {
            id: `${key}#expand`,
            text: count > 0 ? `Show ${counted(count, 'room')}` : 'Drag rooms onto this',
            style: count > 0 ? 'button' : 'quiet',
          },
        ],
      },
      blockByKey(model, key),
    );
  };
  graph.rooms.forEach((room, at) => {
    const wanted = { x: cells[at]!.x * (WIDTH + GAP_ACROSS), y: tops.get(cells[at]!.y)! - zero };
    const group = hidden(room.region);
    standIn.set(room.key, group ?? room.key);
    if (group) return drawn.has(group) ? undefined : regionCard(group, wanted);
    const note = [room.dark && 'dark', room.start && 'start'].filter(Boolean).join(' · ');
    board.add(
      {
        id: room.key,
        ...placed(room.key, wanted),
        width: WIDTH,
        tone: 'world',
        title: room.name,
        note,
        dark: room.dark !== undefined,
        rows: rows[at]!,
      },
      blockByKey(model, room.key),
    );
  });

  const aside = { x: boundsOf(board.cards).x + boundsOf(board.cards).width + GAP_ACROSS, y: 0 };
  const loose = [...graph.offstage, ...graph.regions.flatMap((region) => region.rows)];
  if (loose.length > 0) {
    const looseRows = rowsOf(board, model, OFFSTAGE, loose);
    const corner = freeCorner(board, graph, heightOf(looseRows, WIDTH));
    const at = placed(OFFSTAGE, corner ?? aside);
    const { height } = board.add({
      id: OFFSTAGE,
      ...at,
      width: WIDTH,
      tone: 'neutral',
      title: 'In no room',
      rows: looseRows,
    });
    if (!corner) aside.y += height + 40;
  }
  const used = new Set(graph.rooms.flatMap(({ region }) => chainOf(region)));
  graph.regions
    .filter(({ key }) => !used.has(key))
    .forEach(({ key }, at) => regionCard(key, { x: aside.x, y: aside.y + at * 110 }));

  for (const link of graph.links) {
    const [from, to] = [standIn.get(link.out.room)!, standIn.get(link.to)!];
    const { label, blocked } = wireLabel(link);
    const site = entityByKey(model, link.out.room)?.exits.find(
      ({ direction }) => direction === link.out.direction,
    )?.site;
    if (from !== to)
      board.join(
        from,
        to,
        {
          id: link.id,
          path: 'straight',
          label,
          arrow: !link.back,
          dashed: blocked,
          tone: blocked ? 'danger' : link.door ? 'world' : 'neutral',
        },
        model.sites[site ?? -1],
      );
  }
  for (const { id, from, to, label, owner, kind } of graph.trails) {
    if (standIn.get(from) !== standIn.get(to))
      board.join(
        standIn.get(from)!,
        standIn.get(to)!,
        {
          id,
          path: 'bowed',
          label: kind === 'passage' || id.includes(':0:') ? label : undefined,
          arrow: true,
          dashed: true,
          tone: 'rule',
        },
        kind === 'patrol' ? model.sites[entityByKey(model, owner)?.traits.patrol?.site ?? -1] : undefined,
      );
  }
  addFrames(board, model, graph, chainOf, hidden);
  return board;
}
