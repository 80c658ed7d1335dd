import { expect, test } from 'vitest';
import { inputsOf, linesOf } from '../../engine/playtest/branches';
import { Playthrough } from '../../engine/rewards/playthrough';
import type { Recording } from '../../engine/rewards/recording';
import { loadGame } from '../../engine/runtime/load';
import { saveWorld } from '../../engine/runtime/saves';
import { utf8 } from '../../src/storage/files';
import { openNew } from '../../src/studio/projects/library';
import { importFiles } from '../../src/studio/projects/importing';
import { recordingsIn } from '../../src/studio/recordings';
import { serve } from '../graphs/served';
import { contentsOf, newBrowser, said } from '../studio/browser';
import { compileValid, play, sample } from '../support/stories';

const TEXT = sample('first-light');
const game = loadGame(compileValid(TEXT).program);

function recorded(commands: string) {
  const playthrough = new Playthrough(game, { seed: 7 });
  for (const command of commands.split('. ')) playthrough.send(command);
  return JSON.parse(JSON.stringify(playthrough.recording)) as Recording;
}

test('a recording goes on across Continue, with the seed that it began with', () => {
  let kept: [string | undefined, Recording] | undefined;
  new Playthrough(game, { seed: 7, onPlace: (...both) => (kept = both) }).send('north');
  const [from, earlier] = kept!;
  const resumed = new Playthrough(game, { seed: 99, from, earlier });
  resumed.send('frob');
  expect(resumed.recording).toMatchObject({
    version: 1,
    seed: 7,
    commands: [
      { input: 'north', turn: 1 },
      { input: 'frob', turn: 1, missed: true },
    ],
  });
  expect(new Playthrough(game, { seed: 99, from }).recording.isPartial).toBe(true);
});

const missesIn = async (story: ReturnType<typeof serve>, ...recordings: Recording[]) =>
  (await story.service.ask('realPlayers', { recordings })).answer!;

test('what was not understood is listed commonest first', async () => {
  const { misses } = await missesIn(
    serve(TEXT),
    recorded('dance wildly. north. Unpick coat'),
    recorded('north. unpick  coat. unpick coat. look'),
  );
  expect(misses.map(({ input, count, players, room }) => [input, count, players, room])).toEqual([
    ['Unpick coat', 3, 2, 'Net Loft'],
    ['dance wildly', 1, 1, 'Quay'],
  ]);
});

test.each([
  ['north', 'unbutton coat', 'open coat', /mean “open the oilskin coat”/],
  ['north', 'examine jacket', 'examine coat', /oilskin coat be called “jacket”/],
  ['north', 'examine oilskincoat', 'wait', /oilskin coat be called “oilskincoat”/],
  ['north', 'examine the folds', 'wait', /Add “folds” to the Net Loft/],
  [
    'north. open coat. take key. south',
    'winkle door using key',
    'unlock door with key',
    /mean “unlock the tower door with the/,
  ],
  ['north', 'pamper cat', 'stroke cat', /mean “stroke the harbour cat”/],
])('after “%s”, the first fix for “%s” has it understood', async (before, typed, then, label) => {
  const [story, recording] = [serve(TEXT), recorded(`${before}. ${typed}. ${then}`)];
  const [fix] = (await missesIn(story, recording)).misses[0]!.fixes;
  expect(fix!.label).toMatch(label);
  await story.perform({ gesture: 'together', intents: fix!.intents });
  expect(await missesIn(story, recording)).toMatchObject({ misses: [], differsAt: [undefined] });
  if (then !== 'wait')
    expect(play(story.text(), `${before}. ${typed}`).last).toBe(play(TEXT, `${before}. ${then}`).last);
});

test.each([
  'go home',
  'scream at moon',
  'drape coat on cat',
  'wave coat at cat',
  'put coat under rug',
  'take coat and hat',
  'sing',
  'examine the old nets',
  'snaffle coat',
])('each of the first fixes for “%s” has it understood', async (typed) => {
  const recording = recorded(`north. ${typed}`);
  const { fixes } = (await missesIn(serve(TEXT), recording)).misses[0]!;
  expect(fixes).not.toEqual([]);
  for (const { label, intents } of fixes.slice(0, 3)) {
    const story = serve(TEXT);
    await story.perform({ gesture: 'together', intents });
    expect((await missesIn(story, recording)).misses, label).toEqual([]);
  }
});

test('a playthrough that restores an earlier one’s save is counted, and not played again', async () => {
  const first = new Playthrough(game, { seed: 1 });
  for (const command of ['north', 'open coat', 'take key']) first.send(command);
  const later = new Playthrough(game, {
    seed: 1,
    saves: { read: () => saveWorld(first.session.world), write: () => undefined },
  });
  for (const command of ['restore', 'frob']) later.send(command);
  expect(await missesIn(serve(TEXT), later.recording)).toMatchObject({
    misses: [{ input: 'frob', at: undefined, fixes: [] }],
    differsAt: [undefined],
  });
});

test('a replay says where the story now scores otherwise', async () => {
  const recording = recorded('north. open coat. take key');
  expect((await missesIn(serve(TEXT.replace(/(score found worth) \d+/, '$1 1')), recording)).differsAt).toEqual([3]);
});

async function dropped(files: Record<string, unknown>) {
  const studio = newBrowser().newTab();
  const project = await openNew(studio, contentsOf({ 'a.story': TEXT }));
  const picked = Object.entries(files).map(
    ([name, content]) => new File([typeof content === 'string' ? content : utf8(JSON.stringify(content))], name),
  );
  await importFiles(studio, picked, 'dropped');
  return {
    project,
    told: said(studio),
    kept: () => recordingsIn(project.document.getState().others).map(({ path }) => path),
  };
}

test('dropped playthroughs join the project and its branches under any name, once each, as one step of undo', async () => {
  const [first, second] = [recorded('north. /set iron key.place = player. @2 look. open coat'), recorded('look')];
  const { project, kept } = await dropped({
    'First Light.playthrough (1).json': first,
    'renamed.json': second,
    'again.json': first,
  });
  expect(kept()).toEqual(['playthroughs/First Light (1).playthrough.json', 'playthroughs/renamed.playthrough.json']);
  const { branches } = project.play.getState();
  expect(linesOf(branches).map(({ leaf }) => inputsOf(branches, leaf))).toEqual([['north', 'open coat'], ['look']]);
  await project.history.undo();
  expect(kept()).toEqual([]);
});

test.each([
  ['cut short', JSON.stringify(recorded('look')).slice(0, -9), 'is cut short, or is not JSON'],
  ['of another kind', '{"version":1}', 'not what a published game saves'],
  ['with a bad field', { ...recorded('look'), seed: 'seven' }, '“seed” should be number'],
  ['newer', { ...recorded('look'), version: 2 }, 'newer Fretboard'],
  [
    'of another story',
    { ...recorded('look'), story: { id: 'x', title: 'Elsewhere' } },
    'of “Elsewhere”, and the open story is “First Light”',
  ],
])('a playthrough that is %s is refused with the reason', async (_, content, reason) => {
  const { told, kept } = await dropped({ 'x.playthrough.json': content });
  expect([told, kept()]).toEqual([expect.stringContaining(reason), []]);
});
