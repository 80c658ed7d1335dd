import { expect, test, vi } from 'vitest';
import { runAudit } from '../../engine/audit/audit';
import { compile } from '../../engine/compiler/compile';
import { DEFAULT_REWARDS } from '../../engine/rewards/plan';
import type { Project } from '../../src/studio/project';
import { startEdition } from '../../src/studio/publish';
import { REWARDS_SECTION } from '../../src/studio/rewards';
import type * as searches from '../../src/studio/searches';
import { sample } from '../support/stories';
import { eventually, newBrowser } from './browser';

const shipped = vi.hoisted((): number[] => []);
vi.mock('virtual:player', () => {
  const empty = { plain: { script: '', style: '' } };
  return { default: { early: empty, withActions: empty } };
});
vi.mock('../../src/storage/download', () => ({ download: () => undefined }));
// The real search, without its worker.
vi.mock('../../src/studio/searches', () => {
  const searchStory: typeof searches.searchStory = async ({ sources }, settings) =>
    runAudit(compile(sources).program!, () => false, { ...settings, huntsDeadEnds: false, triesEveryMove: false });
  const searchToPublish: typeof searches.searchToPublish = (search, thresholds) =>
    searchStory(search, { thresholds }, () => undefined);
  const makePage: typeof searches.makePage = async (_, { report }) => {
    shipped.push(report!.routes.length);
    return { title: 'Game', page: new Blob(), warnings: [] };
  };
  return { searchStory, searchToPublish, makePage };
});

const publish = async (project: Project) => (await startEdition(project, project.signal)).download('html');

test('routes found under other star thresholds are never published', async () => {
  const { project } = await newBrowser().create({ 'a.story': sample('first-light') });
  const { audit, edits, story } = project;
  await publish(project);
  edits.setSettings(REWARDS_SECTION, { ...DEFAULT_REWARDS, thresholds: [10, 20, 30] }, 'Stars');
  const hide = audit.watch();
  await eventually(audit.getState).toMatchObject({ isRunning: false, report: { routesComplete: true } });
  await publish(project);
  hide();
  edits.setSettings(REWARDS_SECTION, DEFAULT_REWARDS, 'Stars');
  expect(audit.reportOn(story.getState().validRevision)).toBeUndefined();
  await publish(project);
  const [usual, lowered, changedBack] = shipped;
  expect(lowered).toBeGreaterThan(usual!);
  expect(changedBack).toBe(usual);
});
