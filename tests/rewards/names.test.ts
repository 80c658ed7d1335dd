import { expect, test } from 'vitest';
import { nameBars, nameRoutes, NO_NAMES, routeNameKey } from '../../engine/rewards/naming';
import { collectionOf, routeKey } from '../../engine/rewards/routes';
import { barsFor } from '../../engine/rewards/stars';
import { termsOf } from '../../engine/rewards/terms';
import { compileValid, lines, sample, SAMPLES } from '../support/stories';

const termsIn = (text: string) => termsOf(compileValid(text).program);
const SALT = termsIn(sample('the-salt-observatory'));
const labels = (text: string) => termsIn(text).bars.map(({ label }) => label);

function without(missed: string[], terms = SALT, ending = terms.endings[0]!.phrase) {
  const earned = terms.scores.filter(({ id }) => !missed.includes(id.split('.').at(-1)!));
  const score = earned.reduce((sum, { worth }) => sum + worth, 0);
  return { ending, score, scores: earned.map(({ id }) => id), commands: [] };
}

test('a trait’s bar is named for what has it, and many owners are grouped by kind', () => {
  const story = (...things: string[]) =>
    lines(
      'story / title: T / use scoring / score bonus worth 1',
      'create the Hall / a room',
      'define trait strokable / score friend worth 5 / end trait',
      ...things.map((name) => `create the ${name} / strokable / in the Hall`),
    );
  expect(labels(story('grey cat'))).toEqual(['The story', 'The grey cat']);
  expect(labels(story('grey cat', 'dog'))).toEqual(['The story', 'Things']);
  expect(labels(story())).toEqual(['The story', 'Deeds']);
  expect(labels(sample('the-salt-observatory'))).toEqual(['The story', 'Places', 'Things', 'Deeds']);
});

test.each(SAMPLES)('the bars of %s hold every score, and each key is one that a rename can follow', (id) => {
  const { program, model } = compileValid(sample(id));
  const terms = termsOf(program);
  expect(terms.bars.flatMap(({ scores }) => scores.map(([score]) => score)).sort()).toEqual(
    program.scores.map((score) => score.id).sort(),
  );
  const keys = [...terms.bars, ...terms.scores, ...terms.endings].flatMap(({ key }) => key.split('#'));
  expect(keys.filter((key) => key.includes(':') && !model.symbols.has(key))).toEqual([]);
});

test('routes are named by what players know, and no two alike', () => {
  const missed = [[], ['crawled'], ['wished'], ['crawled', 'studied'], ['crawled', 'wished'], ['prepared']];
  expect(
    nameRoutes(
      missed.map((scores) => without(scores)),
      SALT,
      NO_NAMES,
    ).map(({ name }) => name),
  ).toEqual([
    'Every point',
    'All but the Culvert',
    'A win with 100 points',
    'All but the Culvert and the green logbook',
    'All but the Culvert and 5 more points',
    'A win with 95 points',
  ]);
  const alike = [without(['crawled', 'studied', 'grown']), without(['recorded'])];
  const names = nameRoutes(alike, SALT, NO_NAMES).map(({ name }) => name);
  expect(names.toSorted()).toEqual(['A win with 85 points', 'A win with 85 points (2)']);
  expect(nameRoutes(alike.toReversed(), SALT, NO_NAMES).map(({ name }) => name)).toEqual(names.toReversed());
});

test('endings are told apart without their keys', () => {
  const terms = termsIn(
    sample('first-light').replace(
      '    win boats-home\n',
      '    win boats-home when the player has the iron key\n    win\n',
    ),
  );
  const routes = [without([], terms), without([], terms, null)];
  expect(nameRoutes(routes, terms, NO_NAMES).map(({ name }) => name)).toEqual([
    'First ending, every point',
    'Second ending, every point',
  ]);
});

test('a route that the author has named is still the one in a stored best', () => {
  const route = without(['crawled']);
  const stored = JSON.stringify(['comet-reported', ...route.scores.toSorted()]);
  const named = nameRoutes([route], SALT, { bars: {}, routes: { [routeNameKey(route, SALT)]: 'Dry feet' } });
  expect(named.map(routeKey)).toEqual([stored]);
  expect(collectionOf(named, [stored, '["comet-reported","recorded"]']).map(({ name }) => name)).toEqual([
    'Dry feet',
    'A way of your own',
  ]);
});

test('bars that are given one name become one bar', () => {
  const bars = nameBars(SALT, { bars: { places: 'Curiosity', deeds: 'Curiosity' }, routes: {} });
  expect(barsFor(bars, ['Culvert.crawled'])).toContainEqual({ label: 'Curiosity', got: 5, most: 10 });
});
