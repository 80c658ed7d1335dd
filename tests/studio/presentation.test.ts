import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_PRESENTATION, THEMES } from '../../engine/export/presentation';
import { nameBars, nameRoutes, routeNameKey } from '../../engine/rewards/naming';
import { termsOf } from '../../engine/rewards/terms';
import { zipWarning } from '../../src/storage/game-zip';
import { readPresentation } from '../../src/storage/presentation-settings';
import { changePresentation, nameReward, presentationIn, rewardNamesIn } from '../../src/studio/presentation';
import type { Project } from '../../src/studio/project';
import { compileValid, lines } from '../support/stories';
import { eventually, newBrowser, said, sourceOf, story, typeAfter } from './browser';

const settingsOf = (project: Project) => project.document.getState().sidecar.settings;
const withSection = (presentation: unknown) =>
  newBrowser().create({
    'a.story': story('Tide'),
    'a.fretboard.json': JSON.stringify({ version: 1, settings: { presentation } }),
  });

test('a wrong field costs only itself, and is named', () => {
  const problems: string[] = [];
  const section = {
    theme: 'pink',
    face: 'mono',
    touch: { map: false, compass: 'no' },
    hintTexts: { a: { how: '\x1b[32mSo.\0', what: 3 } },
  };
  expect(readPresentation(section, (problem) => problems.push(problem))).toEqual({
    ...DEFAULT_PRESENTATION,
    face: 'mono',
    touch: { ...DEFAULT_PRESENTATION.touch, map: false },
    hintTexts: { a: { how: 'So.' } },
  });
  expect(problems.map((problem) => /“(.*?)”/.exec(problem)![1]).sort()).toEqual([
    'presentation.hintTexts.a.what',
    'presentation.theme',
    'presentation.touch.compass',
  ]);
  expect(readPresentation(undefined)).toEqual(DEFAULT_PRESENTATION);
});

test('the settings open as they were first released', async () => {
  const sideFile = readFileSync('tests/storage/first-release/published.fretboard.json', 'utf8');
  const { project } = await newBrowser().create({ 'a.story': story('Tide'), 'a.fretboard.json': sideFile });
  const { presentation, rewardNames } = JSON.parse(sideFile).settings;
  expect({ ...presentationIn(settingsOf(project)), version: 1 }).toEqual(presentation);
  expect({ ...rewardNamesIn(settingsOf(project)), version: 1 }).toEqual(rewardNames);
});

test('any JSON reads as a whole presentation', () => {
  const field = fc.constantFrom('version', ...Object.keys(DEFAULT_PRESENTATION));
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), fc.dictionary(field, fc.jsonValue())), (section) => {
      const { theme, touch, hints } = readPresentation(section);
      expect(THEMES).toContain(theme);
      expect([hints, ...Object.values(touch)].map((value) => typeof value)).toEqual(Array(6).fill('boolean'));
    }),
  );
});

test('a change reaches another tab and the side file, and is undone', async () => {
  const browser = newBrowser();
  const { project } = await browser.create();
  const other = (await browser.open(project.id)).project;
  changePresentation(project, { theme: 'sea' }, 'Theme');
  await eventually(() => presentationIn(settingsOf(other)).theme).toBe('sea');
  changePresentation(other, { face: 'sans' }, 'Face');
  await eventually(
    async () => JSON.parse((await browser.storedText(project.id, 'a.fretboard.json')) || '{}').settings,
  ).toEqual({
    presentation: { version: 1, theme: 'sea', face: 'sans' },
  });
  await other.history.undo();
  await eventually(() => presentationIn(settingsOf(project))).toEqual({ ...DEFAULT_PRESENTATION, theme: 'sea' });
});

test('a change keeps fields that are not understood, and leaves a newer section alone', async () => {
  const { project } = await withSection({ theme: 'pink', glitter: 2 });
  changePresentation(project, { hints: false }, 'Hints');
  expect(settingsOf(project).get('presentation')).toEqual({ version: 1, theme: 'pink', glitter: 2, hints: false });

  const newer = (await withSection({ version: 2, theme: 'sea' })).project;
  changePresentation(newer, { hints: false }, 'Hints');
  expect(settingsOf(newer).get('presentation')).toEqual({ version: 2, theme: 'sea' });
  expect(presentationIn(settingsOf(newer))).toEqual(DEFAULT_PRESENTATION);
  expect(said(newer)).toContain('newer Fretboard');
});

test('the names of bars and routes, and the texts of hints, follow a rename and its undo', async () => {
  const text = lines(
    'story / title: T / use scoring',
    'create the Hall / a room / score seen worth 1',
    'create the Hall b / a room / score seen worth 1',
  );
  const { project } = await newBrowser().create({ 'a.story': text });
  const terms = () => termsOf(compileValid(sourceOf(project)).program);
  const route = { ending: null, score: 0, scores: [], commands: [] };
  const shown = () => {
    const names = rewardNamesIn(settingsOf(project));
    const hinted = Object.keys(presentationIn(settingsOf(project)).hintTexts);
    return [nameBars(terms(), names)[0]!.label, nameRoutes([route], terms(), names)[0]!.name, ...hinted];
  };
  nameReward(project, 'bars', 'entity:hall', 'Home');
  nameReward(project, 'routes', routeNameKey(route, terms()), 'Idle');
  changePresentation(project, { hintTexts: { 'entity:hall#reach': { how: 'Stay.' } } }, 'Hint');
  await project.story.settled();
  typeAfter(project, 'create the Hall', ' a');
  await eventually(shown).toEqual(['Home', 'Idle', 'entity:hall a#reach']);
  await project.history.undo();
  expect(shown()).toEqual(['Home', 'Idle', 'entity:hall#reach']);
  nameReward(project, 'bars', 'entity:hall', ' ');
  expect(shown()[0]).toBe('The Hall');
});

test('a game that is too large for itch.io is told of', () => {
  expect([zipWarning(200e6), zipWarning(200e6 + 1)]).toEqual([undefined, expect.stringContaining('201 MB')]);
});
