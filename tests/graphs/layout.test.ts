import ELK from 'elkjs/lib/elk.bundled.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Wire } from '../../engine/graphs/board';
import { arrange, type Arrangement, UNARRANGED } from '../../engine/graphs/layout/arranging';
import { makeRoom } from '../../engine/graphs/layout/room';
import { crosses, routeBetween } from '../../engine/graphs/layout/routing';
import { coursesOf, type PlacedCard, plainRoute } from '../../engine/graphs/layout/wiring';
import { pairsOf } from '../../engine/graphs/pairs';
import { overlap } from '../../engine/graphs/world/layout/frames';
import '../support/stories';

const card = (id: string, rest = {}): PlacedCard => ({
  id,
  x: 0,
  y: 0,
  width: 200,
  height: 80,
  tone: 'rule',
  title: id,
  rows: [],
  ...rest,
});
const wire = (from: string, to: string, label?: string): Wire => ({
  id: `${from}>${to}`,
  from,
  to,
  path: 'flow',
  label,
});
const elk = new ELK();

/** `ab bc` is a wired to b, and b to c. Capitals are a second group. */
function lay(joins: string, previous = UNARRANGED, heights: Record<string, number> = {}) {
  const cards = [...new Set(joins.replaceAll(' ', ''))].map((id) =>
    card(id, { height: heights[id] ?? 80, group: id < 'a' ? 'second' : 'first' }),
  );
  const wires = joins.split(' ').map(([from, to]) => wire(from!, to!));
  return arrange({ cards, wires, groups: 'stacked', framed: new Set() }, previous, (graph) => elk.layout(graph));
}
const movedFrom = (before: Arrangement, after: Arrangement) =>
  [...before.places].flatMap(([id, { x, y }]) =>
    after.places.has(id) && (after.places.get(id)!.x !== x || after.places.get(id)!.y !== y) ? id : [],
  );

test('an edit moves no card that it need not', async () => {
  const first = await lay('ab bc bd AB');
  expect(movedFrom(first, await lay('ab bc bd ce AB BC', first))).toEqual([]);
  expect(movedFrom(first, await lay('ab bd AB', first))).toEqual([]);
  expect(movedFrom(first, await lay('ab bc bd AB', first, { d: 100 }))).toEqual([]);
  expect(movedFrom(first, await lay('ab bc bd AB', first, { c: 300 }))).toEqual(['d', 'A', 'B']);
});

test('a card that is spliced in has those after it make room, and its rule begins where it did', async () => {
  const first = await lay('ab bc AB');
  const second = await lay('ae eb bc AB', first);
  expect(movedFrom(first, second)).toEqual(['b', 'c']);
  const lefts = [...'aebc'].map((id) => second.places.get(id)!.x);
  expect(pairsOf(lefts).every(([left, right]) => left + 200 < right)).toBe(true);
});

test('a wire that changes the order moves only the card that it ends at, and what follows that', async () => {
  const first = await lay('ab bc de ef gh gi');
  const second = await lay('ab bc de ef gh gi ce', first);
  expect(movedFrom(first, second).sort()).toEqual(['e', 'f']);
  const lefts = [...'cef'].map((id) => second.places.get(id)!.x);
  expect(pairsOf(lefts).every(([left, right]) => left + 200 < right)).toBe(true);
});

const scattered = fc
  .array(fc.record({ x: fc.nat(1200), y: fc.nat(700), height: fc.integer({ min: 40, max: 220 }) }), {
    minLength: 3,
    maxLength: 14,
  })
  .map((boxes) => makeRoom(boxes.map((box, at) => card(String(at), box))));

test('wherever cards stand, a wire goes round them and its label covers none', () => {
  fc.assert(
    fc.property(scattered, (cards) => {
      const [from, to] = cards as [PlacedCard, PlacedCard];
      const [start, end] = [
        { x: from.x + from.width, y: from.y + 19, way: { x: 1, y: 0 } },
        { x: to.x, y: to.y + 19, way: { x: -1, y: 0 } },
      ];
      const { points } = routeBetween(start, end, plainRoute(wire('0', '1'), from, to), cards);
      expect(cards.filter((box) => pairsOf(points).some(([a, b]) => crosses(a, b, box)))).toEqual([]);
      const { label } = coursesOf([wire('0', '1', 'needed')], new Map(cards.map((one) => [one.id, one]))).get('0>1')!;
      expect(cards.filter((box) => overlap(box, label!))).toEqual([]);
    }),
  );
});
