import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GALLERY } from '../../components/files/gallery';
import { audit, compile } from '../../engine';
import { milestonesOf } from '../../engine/chart/milestones';
import { promisesIn } from '../../engine/chart/plan';
import { OrderCheck } from '../../engine/chart/promises';
import { runTests } from '../../engine/playtest/testing';
import { planIn } from '../../src/storage/chart-plan';
import { PRESENTATION_SECTION, readPresentation } from '../../src/storage/presentation-settings';
import { readTests } from '../../src/storage/test-files';
import { dismissedIn } from '../../src/studio/dismissed-nouns';
import { openSample } from '../../src/studio/projects/project-list';
import { serve } from '../graphs/served';
import { newBrowser, said, sourceOf, typeAfter } from '../studio/browser';
import { compileValid, sample, SAMPLES } from '../support/stories';

const FOLDERS = readdirSync('samples').toSorted();

async function opened(id: string, studio = newBrowser().newTab()) {
  await openSample(studio, id, 'world');
  expect(said(studio)).toBe('');
  const project = studio.getState().project!;
  return { project, settings: project.document.getState().sidecar.settings, files: project.document.contents().files };
}

test('every folder is in the gallery with its title and a cover, and is one of the tests’ stories', () => {
  expect(GALLERY.map(({ id }) => id).toSorted()).toEqual(FOLDERS);
  expect(SAMPLES.toSorted()).toEqual(FOLDERS);
  for (const { id, title } of GALLERY) {
    expect(compileValid(sample(id)).program.about.title).toBe(title);
    expect(existsSync(`samples/${id}/cover.svg`), id).toBe(true);
  }
});

test('opening a sample again leaves the edited copy as it is', async () => {
  const browser = newBrowser();
  const studio = browser.newTab();
  const { project: edited } = await opened('first-light', studio);
  typeAfter(edited, 'Out of breath', ' as ever', 'first-light.story');
  const { project: fresh } = await opened('first-light', studio);
  expect(sourceOf(fresh)).toBe(sample('first-light'));
  expect(await browser.storedText(edited.id, 'first-light.story')).toContain('Out of breath as ever');
});

test('the promises on the full game’s chart are proved', async () => {
  const id = 'the-salt-observatory';
  const check = new OrderCheck(compileValid(sample(id)).program, promisesIn(planIn((await opened(id)).settings)), {
    seed: 1,
  });
  while (check.advance());
  expect(check.verdicts.map(({ verdict }) => verdict)).toEqual(Array(6).fill('holds'));
});

describe.each(FOLDERS)('%s', (id) => {
  const { program, sources } = compileValid(sample(id));

  test('has nothing to list under Problems', async () => {
    const dismissed = dismissedIn((await opened(id)).settings);
    const { service } = serve(sample(id));
    expect((await service.ask('problems', { withHints: true })).answer?.problems).toEqual([]);
    expect((await service.ask('reachability', undefined)).answer?.findings).toEqual([]);
    expect((await service.ask('unbackedNouns', { dismissed, most: 99 })).answer).toMatchObject({
      rooms: [],
      unmentioned: [],
    });
  });

  test('passes its recorded tests', async () => {
    const reading = readTests((await opened(id)).files, `${id}.tests.json`);
    if ('problem' in reading) throw new Error(reading.problem);
    const { cards, failed } = runTests(program, sources, reading.tree);
    expect(cards).toBeGreaterThan(40);
    expect(failed).toBe(0);
  });

  test('is won by the audit with every point', () => {
    const result = audit(compile(sample(id)).story!, { shouldStop: ({ turns }) => turns > 40_000 });
    expect(result).toMatchObject({ win: { verdict: 'found' }, best: { score: result.maxScore }, findings: [] });
  });

  test('has the cover and the milestones that its settings name', async () => {
    const { settings, files } = await opened(id);
    const { cover, hintTexts } = readPresentation(settings.get(PRESENTATION_SECTION), expect.unreachable);
    expect([...files.keys()].find((path) => path.endsWith('.svg'))).toBe(cover);
    expect([...milestonesOf(program).keys()]).toEqual(expect.arrayContaining(Object.keys(hintTexts)));
  });
});
