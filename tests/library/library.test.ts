import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { audit, compile, exportStory, startGame } from '../../engine';
import { FIRST_LIGHT_WIN, sample, samplePath } from '../support/stories';
import { story as chord4Story, thing } from '../support/tiny-stories';

const HALL = 'create the Hall\n  a room\n\ncreate the player\n  starts in the Hall\n';
const LAMP = 'create the lamp\n  in the Hall\n';
const storyOf = (text: string) => compile(text).story;
const firstLight = storyOf(sample('first-light'));
const soup = storyOf(sample('soup-for-the-ferry'));
const WIN = FIRST_LIGHT_WIN.split('. ');

describe('compile', () => {
  test('an error has its place and its line, and leaves no story', () => {
    const { story, diagnostics } = compile('create the Hall\n  a room\n  north to the Yard\n', { name: 'a.story' });
    expect(story).toBeUndefined();
    expect(diagnostics).toMatchObject([
      { severity: 'error', file: 'a.story', line: 3, column: 16, length: 4, source: '  north to the Yard' },
    ]);
  });

  test.each([
    ['an object', { 'parts/things.chord': 'import "lamp"\n', 'parts/lamp.chord': LAMP }],
    ['a map', new Map(Object.entries({ 'parts/things.chord': 'import "lamp"\n', 'parts/lamp.chord': LAMP }))],
    ['a function', (path: string) => ({ 'parts/things.chord': 'import "lamp"\n', 'parts/lamp.chord': LAMP })[path]],
  ])('imports come from %s', (_, files) => {
    const { story } = compile(`${HALL}\nimport "parts/things"\n`, { files });
    expect(startGame(story).things()).toMatchObject({ lamp: { in: 'Hall' } });
  });

  test('an import that could mean two files reads the one in the story’s folder, with a warning', () => {
    const files = { 'parts/things.chord': 'import "lamp"\n', 'parts/lamp.chord': '', 'lamp.chord': LAMP };
    const { story, diagnostics } = compile(`${HALL}\nimport "parts/things"\n`, { files });
    expect(startGame(story).things()).toHaveProperty('lamp');
    expect(diagnostics.map(({ code }) => code)).toContain('import-ambiguous');
  });

  test('a missing import is a diagnostic', () => {
    expect(compile(`${HALL}\nimport "gone"\n`).diagnostics).toMatchObject([{ code: 'import-missing', line: 7 }]);
  });

  test('a file read as it lies on a Windows disk compiles', () => {
    const windows = (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
    const { story } = compile(windows(`${HALL}\nimport "lamp"\n`), { files: { 'lamp.chord': windows(LAMP) } });
    expect(startGame(story).send('take lamp').events).toEqual([
      { kind: 'move', thing: 'lamp', from: 'Hall', to: 'player' },
    ]);
  });

  test('media is missed only where the caller can say so', () => {
    const text = `${HALL}\ndefine sound bell from "bell.mp3"\n`;
    const misses = (hasMedia?: (path: string) => boolean) =>
      compile(text, { hasMedia }).diagnostics.filter(({ message }) => message.includes('bell.mp3')).length;
    expect([misses(), misses(() => false), misses((path) => path === 'assets/bell.mp3')]).toEqual([0, 1, 0]);
  });

  test('imports are followed to any depth, and so is the media that they name', () => {
    const files = { 'a.chord': 'import "b"\n', 'b.chord': `${LAMP}\ndefine sound bell from "bell.mp3"\n` };
    const hasMedia = (path: string) => path === 'assets/bell.mp3';
    const { story, diagnostics } = compile(`${HALL}\nimport "a"\n`, { files, hasMedia });
    expect(diagnostics.filter(({ message }) => message.includes('bell.mp3'))).toEqual([]);
    expect(startGame(story).things().lamp).toMatchObject({ in: 'Hall' });
  });

  test('hints about Sharpee can be left out', () => {
    const text = `${sample('first-light')}\ncreate the boat\n  pronouns she\n`;
    const count = (hints: boolean) => compile(text, { hints }).diagnostics.length;
    expect(count(true) - count(false)).toBe(1);
  });
});

describe('a game', () => {
  test('each turn is the line that the command line prints', () => {
    const game = startGame(firstLight, { seed: 7 });
    const words = ['dist/cli/fretboard.js', 'play', samplePath('first-light'), '--json', '--no-things', '--seed', '7'];
    const { stdout } = spawnSync(process.execPath, words, { input: WIN.join('\n'), encoding: 'utf8' });
    const printed = stdout.trim().split('\n');
    expect([game.opening, ...WIN.map(game.send)]).toStrictEqual(printed.map((line) => JSON.parse(line)));
    expect(game.isOver).toBe(true);
  });

  test('awards add up to the score, and each rank is crossed once', () => {
    const events = WIN.map(startGame(firstLight).send).flatMap((turn) => turn.events);
    const awards = events.filter((event) => event.kind === 'award');
    expect(awards.reduce((sum, { worth }) => sum + worth, 0)).toBe(30);
    expect(awards.at(-1)?.total).toBe(30);
    expect(events.filter((event) => event.kind === 'crossing' && event.name === 'Keeper of the Light')).toHaveLength(1);
  });

  test('an event calls the player “player”, whatever their name', () => {
    const { events } = startGame(storyOf(chord4Story(thing('lamp')))).send('take lamp');
    expect(events).toEqual([{ kind: 'move', thing: 'lamp', from: 'Hall', to: 'player' }]);
  });

  test('two games of one story share nothing', () => {
    const story = storyOf(`${HALL}\n${LAMP}`);
    const [one, other] = [startGame(story), startGame(story)];
    one.send('take lamp');
    expect([one.things().lamp?.in, other.things().lamp?.in]).toEqual(['player', 'Hall']);
  });

  test('a save restores in another game, and undo takes that back', () => {
    const first = startGame(firstLight);
    const { room, score } = WIN.slice(0, 6).map(first.send).at(-1)!;
    const second = startGame(firstLight);
    expect(second.restore(first.save())).toMatchObject({ command: null, room, score });
    expect(second.things()).toEqual(first.things());
    second.send('undo');
    expect(second.things()).toEqual(startGame(firstLight).things());
  });

  test.each([
    ['not a save', /damaged/],
    ['{"format":"fretboard-save","version":99,"values":[]}', /newer/],
  ])('the save %s is refused, and nothing changes', (save, cause) => {
    const game = startGame(storyOf(`${HALL}\n${LAMP}`));
    game.send('take lamp');
    expect(() => game.restore(save)).toThrow(cause);
    expect(game.things().lamp?.in).toBe('player');
    game.send('undo');
    expect(game.things().lamp?.in).toBe('Hall');
  });

  test('the player’s own SAVE goes to the caller’s slot', () => {
    let slot: string | undefined;
    const saves = { read: () => slot, write: (save: string) => void (slot = save) };
    const story = storyOf(`${HALL}\n${LAMP}`);
    ['take lamp', 'save'].forEach(startGame(story, { saves }).send);
    const later = startGame(story, { saves });
    later.send('restore');
    expect(later.things().lamp?.in).toBe('player');
  });

  test('seats pool a step, and the others hear of it', () => {
    const game = startGame(soup, { seats: 2 });
    const turns = ['w', 'chop wood', 'chop wood', '@2 w', '@2 chop wood', '@2 chop wood'].map(game.send);
    const last = turns.at(-1)!;
    const step = last.events.find((event) => event.kind === 'step')!;
    expect([last.seat, last.others[1]]).toEqual([2, expect.stringContaining(step.title)]);
    expect(() => game.save()).toThrow(/one seat/);
  });
});

test('the audit’s win replays, and its findings have lines', () => {
  const { win, endings, seed } = audit(firstLight, { seed: 5 });
  expect(win.commands!.map(startGame(firstLight, { seed }).send).at(-1)?.ending).toBe('win');
  expect(sample('first-light').split('\n')[endings[0]!.line - 1]).toMatch(/^\s*win/);
});

test('an audit that is stopped claims nothing', () => {
  expect(audit(soup, { shouldStop: () => true })).toMatchObject({
    stuck: { verdict: 'unknown' },
    searched: { finished: false },
  });
});

test('an export takes the author’s answers', () => {
  const [{ key, answer }] = exportStory(firstLight, '4.2').questions as any;
  const { text, files } = exportStory(firstLight, '4.2', { answers: { [key]: 'Marlow' } });
  expect([text?.includes('Marlow'), text?.includes(answer)]).toEqual([true, false]);
  expect([files, storyOf(text!)?.dialect]).toEqual([{ 'story.story': text }, '4.2']);
});

test('an export that Sharpee would refuse has notes and no text', () => {
  const { text, files, notes } = exportStory(storyOf(`${HALL}\ncreate the чашка\n`), '3.3');
  expect([text, files]).toEqual([undefined, {}]);
  expect(notes).toContainEqual(expect.objectContaining({ kind: 'refused', file: 'story.story', line: 7 }));
});

test.each([
  [() => startGame(storyOf('create')), /no story.*diagnostics/],
  [() => audit({ title: 'Made up', authors: [], dialect: '3.3' }), /not a story/],
  [() => startGame(soup, { seats: 13 }), /seats.*1 to 12.*13/],
  [() => startGame(soup, { seed: 0.5 }), /seed.*whole number/],
  [() => startGame(soup).send(7 as any), /must be a string/],
  [() => compile(Buffer.from(HALL) as any), /story\.story must be a string/],
  [() => exportStory(soup, '5' as any), /no dialect “5”.*3\.3/],
])('a wrong call names its cause: %#', (call, cause) => expect(call).toThrow(cause));
