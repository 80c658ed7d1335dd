import { expect, test } from 'vitest';
import { Bests } from '../../engine/rewards/bests';
import { ghostRoute, oneOfThe, routeKey, stillFound } from '../../engine/rewards/routes';
import { DEFAULT_THRESHOLDS, nearMiss, starsFor } from '../../engine/rewards/stars';

const storeOf = (items: Map<string, string>) => ({
  getItem: (key: string) => items.get(key) ?? null,
  setItem: (key: string, value: string) => void items.set(key, value),
});

test('stars come at 50, 75 and 90 percent', () => {
  expect([49, 50, 74, 75, 89, 90].map((score) => starsFor(score, 100, DEFAULT_THRESHOLDS))).toEqual([0, 1, 1, 2, 2, 3]);
});

test('the near miss names the gap, and is silent at three stars', () => {
  expect(nearMiss(87, 100, DEFAULT_THRESHOLDS)).toMatch(/^3 /);
  expect(nearMiss(90, 100, DEFAULT_THRESHOLDS)).toBeUndefined();
});

test('bests only improve, gather routes, and keep to their own key', () => {
  const store = storeOf(new Map());
  new Bests(store, 'a').record({ score: 9, stars: 3, routes: ['["x"]'] });
  new Bests(store, 'a').record({ score: 2, stars: 1, routes: ['["y"]'] });
  expect(new Bests(store, 'a').get()).toEqual({ score: 9, stars: 3, routes: ['["x"]', '["y"]'] });
  expect(new Bests(store, 'b').get()).toBeUndefined();
});

test('a newer record of bests is never written over', () => {
  const items = new Map([['a', '{"version":99}']]);
  expect(new Bests(storeOf(items), 'a').record({ score: 1, stars: 0, routes: [] }).score).toBe(1);
  expect(items.get('a')).toBe('{"version":99}');
});

test('the ghost picks the unfound route least like the last run', () => {
  const route = (...scores: string[]) => ({ ending: 'won', score: 9, scores, commands: ['win'] });
  const routes = [route('a', 'b'), route('a', 'b', 'c'), route('c', 'd'), route('d', 'e', 'f')];
  expect(ghostRoute(routes, [routeKey(routes[3]!)], routes[0]!)).toBe(routes[2]);
  expect(oneOfThe(6, true)).toBe('one of the six three-star routes');
});

test('a route that the story no longer has is not counted as found', () => {
  const route = { ending: null, score: 5, scores: ['bread oven.lit'], commands: ['light oven'] };
  const found = [routeKey({ ending: null, scores: ['oven.lit'] }), routeKey(route)];
  expect(stillFound([route], true, found)).toEqual([routeKey(route)]);
  expect(stillFound([route], false, found)).toEqual(found);
});
