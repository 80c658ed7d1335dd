import { expect, test } from 'vitest';
import { textOf } from '../../engine/runtime/events';
import { loadGame } from '../../engine/runtime/load';
import { isNewerSave, saveWorld } from '../../engine/runtime/saves';
import { Session } from '../../engine/runtime/session';
import { statusOf, thingStatuses } from '../../engine/runtime/status';
import { play, compileValid } from '../support/stories';
import {
  block,
  define,
  header,
  person,
  region,
  room,
  select,
  story,
  thing,
  under,
  verb,
} from '../support/tiny-stories';
import { transcript } from '../support/transcript';

const CUP = story(thing('cup'), thing('box', 'a container'), thing('plum', '', 'states: green, ripe'));
// The space after “or” keeps it indented.
const VARIANTS = ' /   A / or  /   B';
const saveOf = (values: unknown, version = 1) => JSON.stringify({ format: 'fretboard-save', version, values });

function playWith(text: string, line: string, saved?: string) {
  const store = { saved, read: () => store.saved, write: (save: string) => void (store.saved = save) };
  const session = new Session(loadGame(compileValid(text).program), { saves: store });
  session.start();
  const said = textOf(session.send(line).events);
  return {
    said,
    saved: store.saved,
    things: Object.fromEntries(thingStatuses(session.world)),
    ...statusOf(session.world),
  };
}

test('restoring goes back to the save, and can be undone', () => {
  const text = story(thing('cup'), thing('bun', 'edible'), thing('dial', 'settable', 'states: low, high'));
  expect(transcript(text, 'restore. take cup. eat bun. save. drop cup. set dial to high. restore. undo'))
    .toMatchInlineSnapshot(`
    "> restore (no turn)
      You have not saved a place yet. [restoring-no-saves]
    > take cup
      You pick up the cup. [taking-taken]
      = cup: in player
    > eat bun
      (picking up the bun first) [taking-implicit]
      You make a meal of the bun. [eating-eaten]
      = bun: out of play
    > save (no turn)
      Your place is saved. [saving-game-saved]
    > drop cup
      You set down the cup. [dropping-dropped]
      = cup: in Hall
    > set dial to high
      You set the dial to high. [setting-set]
      = dial: in Hall, high
    > restore (no turn)
      You are back at your saved place. [restoring-game-restored]
      heading: Hall
      You notice a dial. [looking-contents-list]
      = cup: in player; dial: in Hall, low
    > undo
      You take back your last move. [undoing-undo-success]
      = cup: in Hall; dial: in Hall, high"
  `);
});

test('a save names all that changed, and those names must last', () => {
  const text = story(
    header(
      'use scoring',
      'use chapters',
      'use arcs',
      'use combat',
      under('use hunger', 'grows 1 each turn', 'peckish at 1'),
      'states: calm, wild',
      'score begun worth 1',
      block('on every turn, once', 'award begun'),
    ),
    define(
      'chapters',
      under('one - One', 'begins when the game starts'),
      under('two - Two', 'begins when the story becomes wild'),
    ),
    define(
      'arc trip',
      under('chapter pack', under('step cup', 'when wild')),
      under('chapter go', under('step lid', 'when wild'), under('step far', 'when calm')),
    ),
    define(
      'trait pet',
      under('data', 'age: number', 'mood: name', 'friend: optional entity'),
      block(
        'after the player touching, once',
        'set its age to 2',
        'set its mood to "glad"',
        'set its friend to the box',
      ),
    ),
    define('timer fuse', 'short', 'shorter', 'shortest'),
    define('sequence tide', under('at turn 1', 'phrase note'), under('99 turns later', 'lose')),
    define('machine trap', 'starts idle', under('state idle', 'when wild: armed'), 'state armed'),
    define('phrase note, randomly', 'A', 'or', 'B'),
    'define counter coins starts 3',
    thing('cat', 'pet with age 1 and mood "calm"', 'counter lives'),
    thing(
      'box',
      'a container, openable, lockable, switchable, flammable, pullable, breakable, starts locked',
      'states: new, old',
    ),
    thing('hat', 'wearable, concealed', 'costs 1 coins'),
    thing('pie', 'edible, attached to the box, detachable', 'servings 2'),
    person('Bo', 'combatant with skill 0, patrol with route [the Hall] and wait-turns 99'),
    verb(
      'rage',
      'change the story to wild',
      'change the box to old',
      "raise the cat's lives by 1",
      'start fuse',
      'phrase say-grr when one chance in 2',
    ),
  );
  const line =
    'touch cat. unlock box. open box. turn on box. burn box. pull box. break box. search. buy hat. wear hat. pull pie. eat pie. hit Bo. rage. z. save';
  const { saved, things, score } = playWith(text, line);
  expect((JSON.parse(saved!).values as string[][]).map((pair) => pair.join(' = ')).sort()).toMatchInlineSnapshot(`
    [
      "Bo.waiting = 85",
      "Hall.visited = 1",
      "action rage-ing.rolls = 1",
      "arc trip.chapter = go",
      "arc trip.ticked = 1",
      "box.broken = 1",
      "box.burning = 1",
      "box.locked = 0",
      "box.on = 1",
      "box.open = 1",
      "box.pulled = 1",
      "box.state = old",
      "cat.counter lives = 1",
      "cat.field age = 2",
      "cat.field friend = box",
      "cat.field mood = glad",
      "cat.pet.after touching.fired = 1",
      "chapter = two",
      "combat.rolls = 1",
      "hat.concealed = 0",
      "hat.place = Ida",
      "hat.unpaid = 0",
      "hat.worn = 1",
      "hunger = 14",
      "hunger told = 0",
      "machine trap.state = armed",
      "phrase note.rolls = 1",
      "phrase note.said = 1",
      "phrase note.variant = 1",
      "pie.attached = 0",
      "pie.place = Ida",
      "pie.servings = 1",
      "score begun = 1",
      "seed = 1",
      "sequence tide.step = 1",
      "sequence tide.waited = 14",
      "story.counter coins = 2",
      "story.every-turn.fired = 1",
      "story.state = wild",
      "timer fuse.phase = running",
      "timer fuse.stage = 1",
      "total = 1",
      "turn = 15",
    ]
  `);
  expect(playWith(text, 'restore. save', saved)).toMatchObject({ saved, things, score });
});

test('so must the names of what counts firings, picks variants and rolls dice', () => {
  const once = under('first time', 'clear');
  const text = story(
    header('use arcs', 'use combat'),
    region('Fen', 'landing, cycling: the Hall, the Bog'),
    room('Hall', 'in the Fen'),
    room('Bog', 'in the Fen'),
    person('Bo', 'wanderer with move-chance 50, combatant with skill 0'),
    thing(
      'bed',
      'hiding-spot',
      `phrase creak, cycling:${VARIANTS}`,
      block(
        'after the player touching',
        'phrase creak',
        select('cycling', 'clear', 'clear'),
        select('cycling', 'clear', 'clear'),
      ),
    ),
    define('topics for Bo', under('about "rain":', once), under('about the bed:', once)),
    define(
      'timer nap for the bed',
      'interrupted one chance in 1000',
      'light',
      'deep',
      'deeper',
      under('meanwhile', once),
    ),
    define('sequence tide', under('at turn 1', once)),
    define(
      'machine trap',
      'starts idle',
      under('state idle', 'when one chance in 1: armed', block('on exit', once)),
      under('state armed', block('on enter', once)),
    ),
    define('arc trip', under('chapter go', under('step here', 'when the bed is here'), block('on completion', once))),
    define('phrasebook plain', `hum, cycling:${VARIANTS}`),
    'override message waiting-time-passes, cycling / A / or / B\nend override',
    'define condition lucky: one chance in 2',
    verb(
      'stir',
      "start the bed's nap",
      'phrase hum',
      'clear when lucky',
      'Bo hides behind the bed',
      'move the player to the Fen',
    ),
  );
  const { session } = play(text, 'touch bed. hit Bo. ask Bo about rain. ask Bo about bed. stir. z. hide behind bed');
  const names = JSON.parse(saveWorld(session.world)).values.map((pair: string[]) => pair.join(' = '));
  expect(names.sort()).toMatchInlineSnapshot(`
    [
      "Bo.about bed.fired = 1",
      "Bo.about rain.fired = 1",
      "Bo.hidden = 1",
      "Bo.wandering.rolls = 7",
      "Fen.landing.variant = 1",
      "Hall.visited = 1",
      "arc trip.chapter = (finished)",
      "arc trip.go.fired = 1",
      "bed.after touching.select.variant = 1",
      "bed.after touching.select.variant#2 = 1",
      "bed.phrase creak.variant = 1",
      "book plain.phrase hum.variant = 1",
      "combat.rolls = 1",
      "condition lucky.rolls = 1",
      "hiding = 1",
      "machine trap.armed.enter.fired = 1",
      "machine trap.idle.exit.fired = 1",
      "machine trap.state = armed",
      "message waiting-time-passes.variant = 1",
      "seed = 1",
      "sequence tide.1.fired = 1",
      "sequence tide.step = 1",
      "timer bed nap.phase = running",
      "timer bed nap.stage = 2",
      "timer nap.meanwhile.fired = 1",
      "timer nap.rolls = 2",
      "turn = 7",
    ]
  `);
});

test('a save of a finished story keeps its ending', () => {
  const text = story(verb('jump', 'lose'));
  const saved = saveWorld(play(text, 'jump').session.world);
  expect(JSON.parse(saved).values).toContainEqual(['ending', 'lose']);
  expect(playWith(text, 'restore', saved).ending).toBe('lose');
});

test('a save outlives edits: what is gone is left as it starts, and points follow the story', () => {
  const scored = (worth: number, ...blocks: string[]) =>
    story(
      header(
        'use scoring',
        `score begun worth ${worth}`,
        'score later worth 50',
        block('on every turn', 'award begun'),
      ),
      thing('cup'),
      ...blocks,
    );
  const { saved } = playWith(scored(1, thing('pin')), 'take all. save');
  expect(playWith(scored(5, thing('jug')), 'restore', saved)).toMatchObject({
    score: 5,
    things: { cup: { in: 'player' }, jug: { in: 'Hall' } },
  });
  const strange = saveOf([
    ['cup.place', 'attic'],
    ['plum.state', 'rotten'],
    ['box.place', null],
  ]);
  expect(playWith(CUP, 'restore', strange).things).toMatchObject({
    cup: { in: 'Hall' },
    plum: { state: 'green' },
    box: { in: null },
  });
});

test.each([
  ['not JSON', '{', /damaged/],
  ['nothing', 'null', /damaged/],
  ['another format', saveOf([]).replace('fretboard', 'other'), /damaged/],
  ['no version', '{"format":"fretboard-save","values":[]}', /damaged/],
  ['no list', saveOf({}), /damaged/],
  ['no pairs', saveOf([['turn', 1], 2]), /damaged/],
  [
    'a ring of things',
    saveOf([
      ['cup.place', 'box'],
      ['box.place', 'cup'],
    ]),
    /damaged/,
  ],
  [
    'a room in a thing',
    saveOf([
      ['box.place', null],
      ['Hall.place', 'box'],
    ]),
    /damaged/,
  ],
  ['a player who is nowhere', saveOf([['Ida.place', null]]), /damaged/],
  ['a newer version', saveOf([], 2), /newer/],
])('a save that is %s changes nothing', (_, saved, reason) => {
  expect(playWith(CUP, 'take cup. restore', saved)).toMatchObject({
    said: expect.stringMatching(reason),
    things: { cup: { in: 'player' } },
  });
  expect(playWith(CUP, 'take cup. restore. undo', saved).things.cup!.in).toBe('Hall');
});

test('a save that fails says why', () => {
  const write = () => {
    throw new Error('the disk is full.');
  };
  const session = new Session(loadGame(compileValid(CUP).program), { saves: { read: () => undefined, write } });
  session.start();
  expect(textOf(session.send('save').events)).toBe('Your place could not be saved: the disk is full.');
});

test('only a save from a later version is newer', () => {
  expect([saveOf([], 2), saveOf([], 1), 'null', '{', undefined].map(isNewerSave)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

test('a save that puts a room inside something is damaged, and a value of the wrong kind is passed over', () => {
  const restored = (values: unknown) => {
    const { session } = play(story(room('Yard'), thing('box', 'a container, openable, starts open')));
    const { outcome } = session.restore(saveOf(values));
    return [outcome, Object.fromEntries(thingStatuses(session.world)).box!.is];
  };
  expect(
    restored([
      ['Yard.place', 'box'],
      ['box.open', 0],
    ]),
  ).toEqual(['damaged', ['open']]);
  expect(restored([['box.open', 'no']])).toEqual(['restored', ['open']]);
  expect(restored([['box.open', 0]])).toEqual(['restored', []]);
});
