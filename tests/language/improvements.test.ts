import { expect, test } from 'vitest';
import { changeFor } from '../../engine/editing/fixes';
import { compile } from '../../engine/compiler/compile';
import { applyChange } from '../../engine/compiler/text/change';
import { codes, HALL, lines, play } from '../support/stories';

/** Where Fretboard accepts, or does, what Sharpee 3.3 does not. */

const hall = (...blocks: string[]) => lines(...HALL, ...blocks);
const say = (key: string, text: string) => `define phrase ${key} / ${text} / end phrase`;
const PATTING = 'define action patting / grammar /   pat the animal';

function fixed(text: string, severity: string, about: RegExp) {
  const story = compile(text);
  const { diagnostics, sources } = story;
  const found = diagnostics.find(({ message }) => about.test(message));
  expect(found?.severity).toBe(severity);
  const mended = applyChange(sources, changeFor(story, found!.fix!));
  expect(compile(mended).diagnostics.filter(({ code }) => code === found!.code)).toEqual([]);
  return mended.files.get(mended.main)!;
}

test.each([
  ['pruning', 'prune'],
  ['visiting', 'visit'],
  ['adding', 'add'],
  ['vying', 'vie'],
  ['changing', 'change'],
  ['winding-up', 'wind up'],
  ['ring', 'ring'],
])('a new action called %s is typed as %s', (action, verb) => {
  const text = hall(`create the vine / in the Hall / after ${action} it /   win / end after`);
  expect(fixed(text, 'warning', /no action/)).toContain(`    ${verb} the target\n`);
});

test('a rule for an action that is never defined loads, and the fix defines it', () => {
  const text = hall('create the vine / in the Hall / after pruning it /   win / end after');
  expect(play(text).room).toBe('Hall');
  expect(fixed(text, 'warning', /pruning/)).toContain('define action pruning');
});

test('a thing’s own rule for a story verb runs', () => {
  const text = hall('create the dog / in the Hall / on patting it /   win / end on', PATTING);
  expect(play(text, 'pat dog').ending).toBe('win');
});

test.each(['create the Hall\n  a room\n', 'story\n  authors: Ann\n\ncreate the Hall\n  a room\n'])(
  'a bare story runs',
  (text) => {
    expect(play(text, 'look').room).toBe('Hall');
  },
);

test('a rank above the maximum is only a warning', () => {
  const text = lines('story / use scoring /   rank "Star" at 9', ...HALL);
  expect(compile(text).diagnostics.map(({ severity }) => severity)).toContain('warning');
  expect(play(text).rank).toBeNull();
});

test('a typo with two readings costs no turn, and is named with both', () => {
  const text = hall('create the button / in the Hall', 'create the mutton / in the Hall');
  const { turn, last } = play(text, 'take hutton');
  expect(turn).toBe(play(text).turn);
  expect(last).toMatch(/hutton.*button.*mutton/);
});

test('pronouns, all, lists, again and questions', () => {
  const text = hall(
    'create Bo / a person, proper / pronouns he / in the Hall\n\n  Tall.',
    ...['red ball', 'blue ball', 'cup'].map((name) => `create the ${name} / in the Hall`),
  );
  const held = (commands: string) =>
    Object.entries(play(text, commands).things).flatMap(([name, thing]) => (thing.in === 'player' ? name : []));
  expect(play(text, 'x bo. x cup. x him').last).toContain('Tall.');
  expect(held('x cup. take it')).toEqual(['cup']);
  expect(held('take all')).toEqual(['red ball', 'blue ball', 'cup']);
  expect(held('take all but cup')).toEqual(['red ball', 'blue ball']);
  expect(held('take cup and red ball. drop them')).toEqual([]);
  expect(held('take ball. blue')).toEqual(['blue ball']);
  expect(play(text, 'wait. again').turn).toBe(play(text).turn + 2);
  expect(held('take cup. undo')).toEqual([]);
  expect(held('take cup. save. drop cup. restore')).toEqual(['cup']);
  expect(held('take cup. restart')).toEqual([]);
});

test('names in any script match without case or accents', () => {
  const text = hall(
    'create the Ключ / in the Hall',
    'create the 灯笼 / in the Hall',
    'create the café menu / in the Hall',
  );
  const { things } = play(text, 'take ключ. take 灯笼. take CAFE');
  expect([things['Ключ']!.in, things['灯笼']!.in, things['café menu']!.in]).toEqual(['player', 'player', 'player']);
});

test('“is an edible” reads the trait, and a door can need a tool', () => {
  const bun = 'create the bun / edible / in the Hall / after taking it while it is an edible /   win / end after';
  expect(play(hall(bun), 'take bun').ending).toBe('win');
  const text = lines(
    'create the Hall / a room / north to the Yard through the hatch',
    'create the Yard / a room',
    'create the hatch / a door, openable with the wrench',
    'create the wrench / in the Hall',
  );
  expect(play(text, 'open hatch. north').room).toBe('Hall');
  expect(play(text, 'take wrench. open hatch with wrench. north').room).toBe('Yard');
});

test('“in the Hall and calm” is two conditions', () => {
  const text = lines(
    'story / states: calm, wild / on every turn while the player is in the Hall and calm /   win / end on',
    ...HALL,
  );
  expect(play(text).ending).toBe('win');
});

test('states may be called fresh and stale', () => {
  const text = hall(
    'create the loaf / in the Hall / states: fresh, stale / after taking it while it is fresh /   win / end after',
  );
  expect(play(text, 'take loaf').ending).toBe('win');
});

test('a one-way state that is changed backwards names its rule, and the turn goes on', () => {
  const text = hall(
    'create the egg / in the Hall / states: raw, soft, hard / after taking it /   change it to hard /   change it to soft /   phrase on / end after',
    say('on', 'Onward.'),
  );
  const { turns, last, things } = play(text, 'take egg');
  expect(turns[1]).toContainEqual(expect.objectContaining({ kind: 'fault', code: 'state-reversed' }));
  expect([things.egg!.state, last.includes('Onward.')]).toEqual(['hard', true]);
});

test('awarding another thing’s score names its owner, and the fix moves it to the header', () => {
  const text = lines(
    'story / use scoring',
    ...HALL,
    'create the cup / in the Hall / score found worth 2',
    'create the jug / in the Hall / after taking it /   award found / end after',
  );
  expect(play(fixed(text, 'error', /cup/), 'take jug').score).toBe(2);
});

test('statements after a win run and print before it', () => {
  const text = hall(
    'create the cup / in the Hall / after taking it /   win last /   phrase also / end after',
    say('last', 'Fin.'),
    say('also', 'Also.'),
  );
  expect(play(text, 'take cup').last).toMatch(/Also\.\s+Fin\.$/);
  expect(compile(text).diagnostics.map(({ severity }) => severity)).toEqual(['warning']);
});

test('clothes come off when put down, and food leaves the world', () => {
  const text = hall(
    'create the hat / wearable / in the Hall',
    'create the shelf / a supporter / in the Hall',
    'create the bun / edible / in the Hall',
  );
  const { things } = play(text, 'wear hat. put hat on shelf. eat bun');
  expect(things.hat).toMatchObject({ in: 'shelf', is: expect.not.arrayContaining(['worn']) });
  expect(things.bun!.in).toBeNull();
});

test('cutting uses the tool in hand', () => {
  const text = hall(
    'create the knife / in the Hall',
    'create the rope / cuttable with the knife / in the Hall / on cutting it /   win / end on',
  );
  expect(play(text, 'cut rope').ending).toBeNull();
  expect(play(text, 'take knife. cut rope').ending).toBe('win');
});

test('a refusal with a slot marker prints', () => {
  const text = hall(
    'create the rock / in the Hall',
    `${PATTING} / otherwise refuse no`,
    say('no', 'You leave {the animal} alone.'),
  );
  expect(play(text, 'pat rock').last).toBe('You leave the rock alone.');
});

test('ordered trait clauses both print, in that order', () => {
  const text = hall(
    'create the cup / hot, wet / in the Hall',
    'define trait hot / after taking it /   phrase ouch / end after / end trait',
    'define trait wet / after taking it, before hot /   phrase drip / end after / end trait',
    say('ouch', 'Ouch.'),
    say('drip', 'Drip.'),
  );
  expect(play(text, 'take cup').last).toMatch(/Drip\.\s+Ouch\./);
});

test('“it” after putting is the thing put', () => {
  const text = hall('create the can / in the Hall', 'create the mixer / a container / in the Hall');
  expect(play(text, 'put can in mixer. take it').things.can!.in).toBe('player');
});

test('entering the starting room does not fire at the start, with a hint', () => {
  const text = lines('create the Hall / a room / after entering it /   win / end after');
  expect(play(text).ending).toBeNull();
  expect(codes(text)).toContain('starting-room-entering');
});

test('a rule for pushing without the trait is a warning whose fix adds it', () => {
  const text = hall('create the rock / in the Hall / on pushing it /   win / end on');
  expect(play(fixed(text, 'warning', /pushable/), 'push rock').ending).toBe('win');
});

test('readable with no text is a warning', () => {
  expect(codes(hall('create the note / readable / in the Hall'))).toContain('readable-without-text');
});

test('{You} expands in an overridden message with variants', () => {
  const text = hall(
    'create the cup / in the Hall',
    'override message taking-taken, cycling / {You} grab it. / or / Got it.\nend override',
  );
  expect(play(text, 'take cup').last).toBe('You grab it.');
});
