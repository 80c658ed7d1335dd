import { expect, onTestFinished, test, vi } from 'vitest';
import { loadProject } from '../../src/storage/projects';
import type { Project } from '../../src/studio/project';
import { openNew } from '../../src/studio/projects/library';
import { sample } from '../support/stories';
import { contentsOf, newBrowser, said, story, typeAfter } from './browser';

const FIRST = { 'a.story': sample('first-light') };
const WAIT = { timeout: 20_000 };
const treeFor = (command: string, more = {}) =>
  JSON.stringify({ version: 1, story: 'a', seed: 1, cards: [{ type: 'boot' }, { type: 'turn', command, ...more }] });
const fileOf = ({ media }: Project) => new TextDecoder().decode(media.read('a.tests.json'));
const linesOf = ({ tests }: Project) => tests.getState().report?.lines.map(({ commands }) => commands.join('. '));
const undoIn = ({ notices }: Project) => notices.getState().toasts.flatMap(({ actions = [] }) => actions)[0];

function keep(project: Project, commands: string) {
  project.play.playThrough(commands.split('. '), 1);
  return project.tests.addFromPlay();
}

test('the Undo of a deleted test goes with its project, and cannot write into the next', async () => {
  const browser = newBrowser();
  const { studio, project } = await browser.create({ 'a.story': story('Tide'), 'a.tests.json': treeFor('jump') });
  project.tests.start();
  await expect.poll(() => linesOf(project), WAIT).toEqual(['jump']);
  const { key } = project.tests.getState().report!.lines[0]!;
  await project.tests.remove(key);
  expect(fileOf(project)).not.toContain('jump');
  undoIn(project)!.run();
  expect(fileOf(project)).toContain('jump');
  await project.tests.remove(key);
  const undo = undoIn(project)!;

  const other = await openNew(studio, contentsOf({ 'a.story': story('Other'), 'a.tests.json': treeFor('wait') }));
  expect(said(studio) + said(other)).toBe('');
  undo.run();
  await studio.secureWork();
  expect([fileOf(other), await browser.storedText(other.id, 'a.tests.json')]).toEqual(Array(2).fill(treeFor('wait')));
  expect(fileOf(project)).not.toContain('jump');
  expect([...(await loadProject(browser.projects, other.id))!.files.keys()]).toHaveLength(2);
});

test('lines are deleted by name, and Undo is withdrawn once it would take back more', async () => {
  const { project } = await newBrowser().create(FIRST);
  await Promise.all(['north. x cat', 'north. south', 'north. wait', 'north. look'].map((line) => keep(project, line)));
  await expect.poll(() => linesOf(project), WAIT).toHaveLength(4);
  const [, second, third] = project.tests.getState().report!.lines;
  await Promise.all([project.tests.remove(second!.key), project.tests.remove(third!.key)]);
  await expect.poll(() => linesOf(project), WAIT).toEqual(['north. x cat', 'north. look']);
  expect(undoIn(project)).toBeDefined();
  await keep(project, 'wait');
  expect(undoIn(project)).toBeUndefined();
});

test('tests run again after an edit, and accepting keeps branches and unknown fields', async () => {
  const unknown = { note: { ref: 'mine', file: 'x', start: 1, end: 2 } };
  const branches = [{ branch: 1, cards: [{ type: 'turn', command: 'jump' }] }];
  const tree = treeFor('look', { ...unknown, branches, assertions: { contains: ['Bare.'] } });
  const { project } = await newBrowser().create({ 'a.story': story('Tide'), 'a.tests.json': tree });
  const { tests } = project;
  tests.start();
  await expect.poll(() => tests.getState().report?.failed, WAIT).toBe(0);
  typeAfter(project, 'Bare', 'ly lit');
  await expect.poll(() => tests.getState().report?.failed, WAIT).toBe(1);
  expect(tests.getState().revision).toBe(project.story.getState().validRevision);
  expect(tests.getState().reached?.size).toBeGreaterThan(0);

  await tests.acceptDifferences(tests.getState().report!.lines[0]!.failures);
  expect(JSON.parse(fileOf(project)).cards[1]).toMatchObject({
    ...unknown,
    branches,
    assertions: { contains: ['Hall', 'Barely lit.'] },
  });
  await expect.poll(() => tests.getState().report?.failed, WAIT).toBe(0);
});

test('tests of a newer format are reported, and never written over', async () => {
  const newer = treeFor('jump').replace('"version":1', '"version":9');
  const { project } = await newBrowser().create({ 'a.story': story('Tide'), 'a.tests.json': newer });
  await keep(project, 'wait');
  expect(project.tests.getState().problem).toContain('newer format');
  expect([fileOf(project), said(project)]).toEqual([newer, project.tests.getState().problem]);
});

test('an audit ends when its worker fails or is stopped, and the worker ends with its project', async () => {
  const workers: SilentWorker[] = [];
  class SilentWorker extends EventTarget {
    terminate = vi.fn();
    number = workers.push(this);
  }
  vi.stubGlobal('Worker', SilentWorker);
  onTestFinished(() => void vi.unstubAllGlobals());
  const { studio, project } = await newBrowser().create();
  const { audit } = project;
  const started = async (count: number) => {
    audit.start();
    await expect.poll(() => workers.length, WAIT).toBe(count);
    expect(audit.getState()).toMatchObject({ isRunning: true, problem: undefined });
    return workers[count - 1]!;
  };

  (await started(1)).dispatchEvent(Object.assign(new Event('error'), { message: 'Out of memory.' }));
  await expect.poll(audit.getState).toMatchObject({ isRunning: false, problem: 'The search failed. Out of memory.' });
  await started(2);
  audit.stop();
  expect(audit.getState().isRunning).toBe(false);
  await started(3);
  studio.close();
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 1, 1]);
});
