import { expect, test } from 'vitest';
import { compile, startGame } from '../../engine';
import { Causes } from '../../engine/causes/causes';
import { finished } from '../../engine/causes/reach/reach';
import { retraced } from '../../engine/hints/retracing';
import { isWon, routeTyped } from '../../engine/hints/route';
import { HANDS } from '../../engine/language/limits';
import { recordLine } from '../../engine/playtest/testing';
import { loadGame } from '../../engine/runtime/load';
import { saveWorld } from '../../engine/runtime/saves';
import { serve } from '../graphs/served';
import { compileValid, FIRST_LIGHT_WIN, sample } from '../support/stories';
import { block, define, room, story, thing, under, verb } from '../support/tiny-stories';
import { hinted } from './following';

const FIRST_LIGHT = sample('first-light');
const gameOf = (text: string) => loadGame(compileValid(text).program);
const ALTAR = room('Shrine', block('on the player waving', 'win when the player holds the plum'));
const ORCHARD = story(
  room('Hall', 'east to the Shrine'),
  ALTAR,
  thing('plum', 'edible'),
  thing('chest', 'a container, openable, scenery'),
);

test('a hint tells where, then with what, then the command, and starts over at the next milestone', () => {
  const { ask, session } = hinted(gameOf(FIRST_LIGHT));
  expect([ask(), ask(), ask(), ask()]).toEqual([
    { text: 'Look for a place where you have not been yet: the Net Loft. Ask again for more.' },
    { text: 'Think about the oilskin coat. Ask again for more.' },
    ...Array(2).fill({
      text: 'Try “north. open oilskin coat”.',
      offer: { label: 'Do it for me', input: 'north. open oilskin coat' },
    }),
  ]);
  session.send('north. open coat');
  expect(ask().text).toBe('There is something to do right here. Ask again for more.');
});

test('straying keeps the milestone, and how much has been told of it', () => {
  const { ask, session } = hinted(gameOf(FIRST_LIGHT));
  ask();
  session.send('north. look. south. examine door');
  expect(ask().text).toContain('oilskin coat');
  session.send('north');
  expect(ask().offer?.input).toBe('open oilskin coat');
});

test('a hint changes nothing in the game', () => {
  const { ask, session } = hinted(gameOf(sample('the-missing-marrow')));
  const before = saveWorld(session.world);
  ask();
  expect(saveWorld(session.world)).toBe(before);
});

test('the author’s texts take the place of the written ones, and the offer stays', () => {
  const texts = { 'entity:oilskin coat#do#action:opening': { where: 'Follow the smell of tar.', how: 'Open it.' } };
  const { ask } = hinted(gameOf(FIRST_LIGHT), 1, { texts });
  expect([ask().text, ask().text]).toEqual([
    expect.stringMatching(/^Follow the smell/),
    expect.stringMatching(/^Think/),
  ]);
  expect(ask()).toMatchObject({ text: 'Open it.', offer: { input: 'north. open oilskin coat' } });
});

test('a lost game is told as such, and the offer goes back to the last turn that could be won', () => {
  const player = hinted(gameOf(ORCHARD));
  player.session.send('look. take plum. east. eat plum. west. wait. open chest. look. wait');
  const { text, offer } = player.ask();
  expect(text).toMatch(/^This game can no longer be won/);
  expect(offer).toEqual({ label: 'Go back 6 turns', input: 'undo 6' });
  player.session.send(offer!.input);
  expect(player.askInFull().offer?.input).toBe('wave');
});

test('a game that is carried on from a lost place offers to restart', () => {
  const game = gameOf(ORCHARD);
  const [first, second] = [hinted(game), hinted(game)];
  first.session.send('take plum. eat plum');
  second.session.restore(saveWorld(first.session.world));
  second.session.forgetUndo();
  expect(second.ask()).toMatchObject({ text: expect.stringContaining('no earlier turn'), offer: { input: 'restart' } });
  second.follow();
  expect(second.hasWon).toBe(true);
});

test('a thing that is shut in a box which the story never asks about is fetched out again', () => {
  const player = hinted(gameOf(ORCHARD));
  player.session.send('take plum. open chest. put plum in chest. close chest');
  expect(player.follow().flatMap(({ offer }) => offer?.input ?? [])).toEqual(['open chest', 'take plum', 'east. wave']);
});

test('a route is retraced with full hands, by putting down what it does not need', () => {
  const pebbles = Array.from({ length: HANDS }, (_, at) => `pebble${at}`);
  const game = gameOf(
    story(room('Hall', 'east to the Shrine'), ALTAR, thing('plum'), ...pebbles.map((name) => thing(name))),
  );
  const { session } = hinted(game);
  for (const name of pebbles) session.send(`take ${name}`);
  const route = routeTyped(game, 1, ['take plum', 'east', 'wave']);
  const path = finished(retraced(new Causes(game), session.world.state, route, isWon));
  expect(path?.map(([command]) => command?.action)).toEqual(['dropping', 'taking', 'going', 'waving']);
});

test('a deadline is met while it can be, and is then told as a loss', () => {
  const night = define('sequence the night', under('at turn 8', 'lose'));
  const game = gameOf(story(room('Hall', 'east to the Shrine'), ALTAR, thing('plum'), night));
  const fates = Array.from({ length: 7 }, (_, waits) => {
    const player = hinted(game);
    for (let left = waits; left > 0; left--) player.session.send('wait');
    const isLate = player.ask().text.includes('no longer');
    player.follow();
    expect(player.hasWon).toBe(true);
    return isLate;
  });
  expect(fates).toEqual([false, false, false, false, false, false, true]);
});

test('dice are followed as they will fall', () => {
  const game = gameOf(story(verb('gamble', 'win when one chance in 9')));
  for (let seed = 1; seed <= 6; seed++) {
    const player = hinted(game, seed);
    expect(new Set(player.follow().flatMap(({ offer }) => offer?.input.split('. ') ?? []))).toEqual(
      new Set(['gamble']),
    );
    expect(player.hasWon).toBe(true);
  }
});

test('a dark room is lit first', () => {
  const text = story(
    room('Hall', 'down to the Vault'),
    room('Vault', 'dark'),
    thing('torch', 'switchable, light-source'),
    thing('ring', '', 'in the Vault', block('after the player taking', 'win')),
  );
  const player = hinted(gameOf(text));
  const commands = player.follow().flatMap(({ offer }) => offer?.input.split('. ') ?? []);
  expect(commands.slice(-2)).toEqual(['down', 'take ring']);
  expect(commands).toContain('turn on torch');
  expect(player.hasWon).toBe(true);
});

test('a light that is switched off on the way is switched on again before the dark', () => {
  const text = story(
    room('Hall', 'east to the Porch'),
    room('Porch', 'down to the Stair'),
    room('Stair', 'dark', 'down to the Vault'),
    room('Vault', 'dark'),
    thing('torch', 'switchable, light-source'),
    thing('ring', '', 'in the Vault', block('after the player taking', 'win')),
  );
  const player = hinted(gameOf(text));
  player.session.send('take torch. turn on torch. east. turn off torch');
  expect(player.follow().flatMap(({ offer }) => offer?.input ?? [])).toEqual([
    'turn on torch',
    'down. down. take ring',
  ]);
});

const HAS_BAR = 'the player has the crowbar';
const GATED = room('Hall', 'east to the Yard', `east is blocked while not ${HAS_BAR}: say-no`);

test.each([
  [
    'Think about the crate and the crowbar.',
    [thing('crate', 'scenery', block('on the player pushing', `win when ${HAS_BAR}`))],
  ],
  ['It takes the right word. You will need the crowbar.', [verb('heave', `win when ${HAS_BAR}`)]],
  ['You will want the gem.', [thing('gem', '', block('after the player taking', `win when ${HAS_BAR}`))]],
  [
    'You will want the gem. You will need the crowbar.',
    [
      thing(
        'gem',
        '',
        block('on the player taking', 'the player must have the crowbar: say-no'),
        block('after the player taking', 'win'),
      ),
    ],
  ],
  ['You will need the crowbar.', [GATED, room('Yard', block('after the player entering', 'win'))]],
])('a tool that need only be had is named, and no other load: %s', (expected, blocks) => {
  const tiring = block('on every turn', 'raise aches by 1 when the player has the anvil');
  const loads = [thing('crowbar'), thing('bag', 'a container'), thing('anvil', '', tiring)];
  const { ask, session } = hinted(gameOf(story('define counter aches starts 0', ...loads, ...blocks)));
  session.send('take bag. take anvil. take crowbar. put crowbar in bag');
  ask();
  expect(ask().text).toBe(`${expected} Ask again for more.`);
});

test('a story with nothing to win or earn has no hint, and is not called lost', () => {
  expect(hinted(gameOf(story(thing('plum')))).ask().text).toMatch(/^No hint was found/);
});

test('a game that could never be won offers no way back', () => {
  const player = hinted(gameOf(story(room('Hall'), ALTAR, thing('plum'))));
  player.session.send('take plum');
  expect(player.ask()).toEqual({ text: 'This game cannot be won, so there is no hint to give.' });
});

test('a guide leads through a story that is too deep to search', () => {
  const dials = ['ash', 'elm', 'oak', 'yew', 'fir'];
  const game = gameOf(
    story(
      ...dials.flatMap((dial) => [`define counter ${dial} starts 0`, verb(dial, `raise ${dial} by 1`)]),
      verb('finish', `win when ${dials.map((dial) => `${dial} is 12`).join(' and ')}`),
    ),
  );
  expect(hinted(game).ask().text).toMatch(/^No hint was found/);
  const guide = routeTyped(game, 1, [...dials.flatMap((dial) => Array(12).fill(dial)), 'finish']);
  const player = hinted(game, 1, { guide });
  player.follow();
  expect(player.hasWon).toBe(true);
});

test('the library answers HINT, in no time of the story’s', () => {
  const game = startGame(compile(FIRST_LIGHT).story);
  const turns = ['hint', 'hint', 'hint'].map((line) => game.send(line));
  expect(turns.at(-1)).toMatchObject({ text: 'Try “north. open oilskin coat”.', turn: game.opening.turn });
});

test('the pane gives hints, repeats them after an edit, and searches afresh when it is asked again', async () => {
  const served = serve(FIRST_LIGHT);
  const lastSaid = async (commands: string) => {
    served.play(commands);
    const steps = commands.split('. ').length;
    return JSON.stringify((await served.service.ask('playPane', { turns: 5, steps })).answer?.pane?.turns.at(-1));
  };
  expect(await lastSaid('hint')).toContain('the Net Loft');
  served.setText(FIRST_LIGHT.replaceAll('Net Loft', 'Sail Loft'));
  expect(await lastSaid('hint')).toContain('the Net Loft');
  await lastSaid('look');
  expect(await lastSaid('hint')).toContain('the Sail Loft');
});

test('a recorded test holds nothing that a search found', () => {
  expect(JSON.stringify(recordLine(compileValid(FIRST_LIGHT).program, 1, ['hint']).at(-1))).not.toContain('Loft');
});

test('the author is shown the best run’s milestones in order', async () => {
  const best = { seed: 1, commands: FIRST_LIGHT_WIN.split('. ') };
  const { answer } = await serve(FIRST_LIGHT).service.ask('hintedMilestones', best);
  expect(answer?.[3]?.texts.where).toBe('Go back to the Quay.');
  expect(answer?.map(({ id }) => id)).toEqual([
    'entity:oilskin coat#do#action:opening',
    'entity:iron key#get',
    expect.stringMatching(/^entity:.*#do#action:stroking$/),
    'entity:tower door#do#action:unlocking',
    'entity:box of matches#get',
    expect.stringMatching(/^entity:great lamp#do#/),
  ]);
});
