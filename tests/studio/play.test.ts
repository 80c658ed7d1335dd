import { expect, onTestFinished, test, vi } from 'vitest';
import { inputsOf, isShownRun, linesOf } from '../../engine/playtest/branches';
import { StoryService } from '../../engine/service/service';
import type { Project } from '../../src/studio/project';
import { openNew, openProject } from '../../src/studio/projects/library';
import { revealSite } from '../../src/studio/sites';
import { sample } from '../support/stories';
import { contentsOf, newBrowser, said, sourceOf, story, typeAfter } from './browser';

const FIRST = { 'a.story': sample('first-light') };
const FARM = `${story('Farm')}
  after entering it
    play sound cluck
  end after

create the Yard
  a room
  north to the Hall

create the player
  starts in the Yard

define sound cluck from "cluck.wav"
`;

/** Each answer plays only one more command. */
const hurried = () => new StoryService({ begin: () => () => true, pause: async () => undefined });

function type({ play }: Project, commands: string) {
  for (const command of commands.split('. ')) play.send(command);
}

async function paneOf({ play, story: service }: Project) {
  await service.settled();
  return play.getState().pane!;
}

const shown = async (project: Project) => (await paneOf(project)).turns.flatMap(({ input }) => input ?? []).join('. ');

const isShown = ({ play }: Project) => isShownRun(play.getState().branches);

function treeOf({ play }: Project) {
  const { branches } = play.getState();
  return linesOf(branches).map(({ leaf }) => inputsOf(branches, leaf).join('. '));
}

test('each project keeps its whole tree and its place', async () => {
  const browser = newBrowser();
  const { studio, project } = await browser.create(FIRST);
  type(project, 'north. x cat. south');
  project.play.rewind(1);
  type(project, 'stroke cat. open coat');
  project.play.rewind(2);
  project.play.setSeed(7);
  const other = await openNew(studio, contentsOf({ 'a.story': story('Other') }));
  type(other, 'jump');
  await openProject(studio, project.id);

  for (const back of [studio.getState().project!, (await browser.open(project.id)).project]) {
    expect(treeOf(back)).toEqual(['north. x cat. south', 'north. stroke cat. open coat']);
    expect([await shown(back), back.play.getState().seed]).toEqual(['north. stroke cat', 7]);
  }
  expect(await shown((await browser.open(other.id)).project)).toBe('jump');
});

test('two tabs keep each other’s branches', async () => {
  const browser = newBrowser();
  const { project: one } = await browser.create(FIRST);
  const { project: two } = await browser.open(one.id);
  type(one, 'north');
  type(two, 'wait');
  await one.drafts.flush();
  await two.drafts.flush();
  const { project } = await browser.open(one.id);
  expect([treeOf(project), await shown(project)]).toEqual([['wait', 'north'], 'wait']);
});

test('a stored tree has a version, and a newer one is left untouched', async () => {
  const browser = newBrowser();
  const { studio, project } = await browser.create(FIRST);
  const key = `fretboard.play.${project.id}`;
  type(project, 'north');
  studio.close();
  const stored = { version: 2, seed: 1, seat: 1, shown: [], commands: [['north', 0]], current: 1 };
  expect(JSON.parse(browser.local.getItem(key)!)).toEqual(stored);

  const newer = JSON.stringify({ ...stored, version: 3 });
  browser.local.setItem(key, newer);
  const { project: again } = await browser.open(project.id);
  type(again, 'wait');
  await again.drafts.flush();
  expect([await shown(again), browser.local.getItem(key)]).toEqual(['wait', newer]);
});

test('the place that the first release stored is taken up by its own project', async () => {
  const browser = newBrowser();
  const [{ project }, { project: other }] = [await browser.create(FIRST), await browser.create(FIRST)];
  const value = { project: project.id, seed: 4, inputs: ['north', 'stroke cat'] };
  browser.local.setItem('fretboard.preference.place', JSON.stringify({ version: 1, value }));
  const { project: again } = await browser.open(project.id);
  expect([await shown(again), again.play.getState().seed]).toEqual(['north. stroke cat', 4]);
  expect(await shown((await browser.open(other.id)).project)).toBe('');
});

test('commands that outrun the answers are all played in order, and each sound is heard once', async () => {
  const { project } = await newBrowser().create({ 'a.story': FARM, 'cluck.wav': 'RIFF' }, hurried);
  const heard: unknown[] = [];
  project.play.subscribe(({ cues }, previous) => cues !== previous.cues && heard.push(...(cues ?? [])));
  type(project, 'north. south. north. wait');
  expect(await shown(project)).toBe('north. south. north. wait');
  expect(heard).toMatchObject([{ name: 'cluck' }, { name: 'cluck' }]);

  project.play.showEarlierTurns();
  await project.story.settled();
  typeAfter(project, 'Bare.', ' Dusty.');
  expect((await paneOf(project)).differsAt).toBe(1);
  expect(project.play.getState()).toMatchObject({ isLive: false, cues: undefined });
  project.play.rewind(3);
  expect([await shown(project), heard.length]).toEqual(['north. south. north', 2]);
});

test('a long replay comes in stretches, and other watchers see where it ends', async () => {
  const { project } = await newBrowser().create(FIRST, hurried);
  let earned: string[] | undefined;
  project.story.watch(
    'playLedger',
    { around: 0 },
    { onAnswer: (list) => (earned = list?.rows.filter(({ kind }) => kind === 'earned').map(({ name }) => name)) },
  );
  const states = new Set<boolean>();
  project.play.subscribe(({ isReplaying }) => states.add(isReplaying));
  project.play.playThrough(['north', ...Array(8).fill('look'), 'stroke cat'], 1);
  expect((await paneOf(project)).status.score).toBe(5);
  expect([states.has(true), project.play.getState().isReplaying, earned]).toEqual([true, false, ['friend']]);
});

test('Stop ends a replay where it has got to, and keeps the rest as a branch', async () => {
  const { project } = await newBrowser().create(FIRST, hurried);
  const { play } = project;
  play.subscribe(({ isReplaying }, previous) => isReplaying && !previous.isReplaying && play.stopReplay());
  play.playThrough(Array(20).fill('look'), 1);
  expect(await shown(project)).toBe('look. look');
  expect([play.history().length, linesOf(play.getState().branches)[0]?.length]).toEqual([2, 20]);
});

test('the pane holds a page of turns, and leads back to the first that an edit changed', async () => {
  const { project } = await newBrowser().create({ 'a.story': FARM });
  project.play.playThrough(['north', 'south', ...Array(40).fill('wait')], 1);
  expect(await paneOf(project)).toMatchObject({ turns: { length: 25 }, hasEarlier: true, earlierChange: undefined });
  typeAfter(project, 'Bare.', ' Dusty.');
  expect((await paneOf(project)).earlierChange).toEqual({ number: 2, count: 42 });
  project.play.showFirstChange();
  expect((await paneOf(project)).turns[0]).toMatchObject({ input: 'north', step: 1 });
});

test('seats can be added and left faster than the answers come', async () => {
  const { project } = await newBrowser().create(FIRST);
  const { play } = project;
  play.addSeat();
  play.addSeat();
  play.send('north');
  expect(await paneOf(project)).toMatchObject({ seats: [1, 2, 3], seat: 3, status: { room: 'Net Loft' } });
  expect(play.history()).toEqual(['/join', 'north']);
  play.leaveSeat(3);
  play.send('wait');
  expect(await paneOf(project)).toMatchObject({ seats: [1, 2], seat: 1 });
  expect(play.history()).toEqual(['wait']);
  play.setSeat(2);
  play.rewind(0);
  await project.story.settled();
  expect(play.getState().seat).toBe(1);
});

test('the ghost plays on until the designer does', async () => {
  const { project } = await newBrowser().create(FIRST);
  await project.story.settled();
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  project.play.playGhost(['north', 'open coat', 'take key'], 1);
  await vi.advanceTimersByTimeAsync(1300);
  project.play.send('south');
  await vi.advanceTimersByTimeAsync(5000);
  expect([await shown(project), isShown(project)]).toEqual(['north. open coat. south', true]);
});

test('the ghost’s ending is shown, even along the designer’s own commands', async () => {
  const { project } = await newBrowser().create(FIRST);
  type(project, 'north. open coat');
  await project.story.settled();
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  project.play.playGhost(['north', 'open coat'], 1);
  await vi.advanceTimersByTimeAsync(1300);
  expect([await shown(project), isShown(project)]).toEqual(['north. open coat', true]);
});

test('being shown belongs to a branch, through a reload, until its commands are typed by hand', async () => {
  const browser = newBrowser();
  const { studio, project } = await browser.create(FIRST);
  type(project, 'north. x cat');
  project.play.playThrough(['north', 'open coat', 'take key'], 1);
  expect(isShown(project)).toBe(true);
  project.play.goToBranch(2);
  type(project, 'south');
  expect(isShown(project)).toBe(false);
  studio.close();

  const { project: again } = await browser.open(project.id);
  expect(isShown(again)).toBe(false);
  again.play.goToBranch(4);
  again.play.rewind(2);
  type(again, 'take key');
  expect(isShown(again)).toBe(true);
  again.play.rewind(1);
  type(again, 'open coat. take key');
  expect(isShown(again)).toBe(false);
});

test.each([true, false])('a tree of version 1 opens whole, with its line shown: %s', async (wasShown) => {
  const browser = newBrowser();
  const { studio, project } = await browser.create(FIRST);
  studio.close();
  const commands = [
    ['north', 0],
    ['wait', 0],
    ['x cat', 1],
  ];
  const stored = { version: 1, seed: 5, seat: 1, isShown: wasShown, commands, current: 3 };
  browser.local.setItem(`fretboard.play.${project.id}`, JSON.stringify(stored));
  const { project: again } = await browser.open(project.id);
  expect([treeOf(again), await shown(again), again.play.getState().seed]).toEqual([
    ['wait', 'north. x cat'],
    'north. x cat',
    5,
  ]);
  expect(isShown(again)).toBe(wasShown);
  again.play.goToBranch(2);
  expect(isShown(again)).toBe(false);
});

test('forgetting a branch keeps what is being played, and can be undone', async () => {
  const { project } = await newBrowser().create(FIRST);
  const { play, notices } = project;
  play.playThrough(['north', 'x cat', 'south'], 1);
  play.dropBranch(3);
  expect([treeOf(project), said(project)]).toEqual([['north. x cat. south'], expect.stringContaining('being played')]);

  play.rewind(1);
  play.dropBranch(3);
  expect([treeOf(project), await shown(project)]).toEqual([['north'], 'north']);
  type(project, 'wait');
  notices.getState().toasts.at(-1)!.actions![0]!.run();
  expect([treeOf(project), await shown(project)]).toEqual([['north. wait', 'north. x cat. south'], 'north. wait']);
  expect(play.getState().branches.twigs.at(-1)).toMatchObject({ input: 'south', isShown: true });
});

test('a seat that is filled again has none of the leaver’s commands', async () => {
  const { project } = await newBrowser().create(FIRST);
  project.play.addSeat();
  type(project, 'north');
  project.play.leaveSeat(2);
  await project.story.settled();
  project.play.addSeat();
  expect([await shown(project), project.play.history()]).toEqual(['/join', ['/join']]);
});

test('a fact set by hand outlasts an edit, a rewind and a reload, and is never kept as a test', async () => {
  const browser = newBrowser();
  const { studio, project } = await browser.create({ 'a.story': FARM });
  const roomOf = async (open: Project) => (await paneOf(open)).status.room;
  type(project, '/set player.place = Hall. wait');
  typeAfter(project, 'Bare.\n', '\ncreate the Attic\n  a room\n');
  expect(await roomOf(project)).toBe('Hall');
  project.play.rewind(0);
  expect(await roomOf(project)).toBe('Yard');
  await project.tests.addFromPlay(2);
  expect([said(project), project.media.read('a.tests.json')]).toEqual([
    expect.stringContaining('set by hand'),
    undefined,
  ]);
  project.play.goToBranch(2);
  await studio.secureWork();
  studio.close();
  expect(await roomOf((await browser.open(project.id)).project)).toBe('Hall');
});

test('a site leads to its line while the text has errors, and nowhere once another text is valid', async () => {
  const { project } = await newBrowser().create();
  const { turns, revision } = await paneOf(project);
  const pieces = turns[0]!.passages.flatMap((passage) => (passage.kind === 'text' ? passage.pieces : []));
  const ref = { site: pieces.find(({ text }) => text === 'Bare.')!.site!, revision };
  typeAfter(project, 'a room', '\n  north to the Yard');
  await revealSite(project, ref, 'play');
  expect(project.selection.getState().selection?.position.offset).toBe(sourceOf(project).indexOf('Bare.'));

  project.selection.clear();
  typeAfter(project, 'Bare.\n', '\ncreate the Yard\n  a room\n');
  await revealSite(project, ref, 'play');
  expect(project.selection.getState().selection).toBeUndefined();
});

/** Once it is dead, it fails whatever it is asked, and is then known to have ended. */
class Mortal extends StoryService {
  isDead = false;
  private isKnown = false;
  hasEnded = () => this.isKnown;
  override ask: StoryService['ask'] = (name, args) => {
    this.isKnown = this.isDead;
    return this.isDead ? Promise.reject(new Error('The work ended unexpectedly.')) : super.ask(name, args);
  };
}

test.each([
  ['is valid', ''],
  ['has errors', '\n  west to Nowhere At All'],
])('a service that dies is replaced, and play goes on where it was, when the text %s', async (_, typed) => {
  const services: Mortal[] = [];
  const { project } = await newBrowser().create(FIRST, () => services[services.push(new Mortal()) - 1]!);
  type(project, 'north. open coat');
  typeAfter(project, 'north to the Net Loft', typed);
  await project.story.settled();
  expect(project.story.getState().errors > 0).toBe(typed !== '');
  services[0]!.isDead = true;
  type(project, 'take key');
  expect(await shown(project)).toBe('north. open coat. take key');
  expect([services.length, (await paneOf(project)).status.score, said(project)]).toEqual([2, 5, '']);
});

test('play that kills every service says so, and does not try for ever', async () => {
  let isPoisoned = false;
  const services: Mortal[] = [];
  const start = () => services[services.push(Object.assign(new Mortal(), { isDead: isPoisoned })) - 1]!;
  const { project } = await newBrowser().create(FIRST, start);
  await project.story.settled();
  services[0]!.isDead = isPoisoned = true;
  type(project, 'north');
  await project.story.settled();
  expect([services.length, project.play.getState().problem]).toEqual([2, 'The work ended unexpectedly.']);
  isPoisoned = false;
  project.play.rewind(0);
  expect([await shown(project), project.play.getState().problem]).toEqual(['', undefined]);
});
