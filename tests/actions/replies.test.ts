import { expect, test } from 'vitest';
import { STOCK_ACTIONS, stockActionsIn } from '../../engine/actions';
import { STOCK_MESSAGES } from '../../engine/actions/messages';
import { wordTest } from '../../engine/actions/wording';
import { loadGame } from '../../engine/runtime/load';
import { Session } from '../../engine/runtime/session';
import { codes, play, compileValid } from '../support/stories';
import { block, looks, oldStory, person, room, story, thing, under, verb } from '../support/tiny-stories';
import { transcript } from '../support/transcript';

// Play never says some of these, but the picker for an override shows them all.
test('no stock reply is blank, or has a brace outside a marker', () => {
  const isMalformed = (text: string) => text.trim() === '' || /[{}]/.test(text.replaceAll(/\{[^{}]+\}/g, ''));
  expect(Object.entries(STOCK_MESSAGES).filter(([, text]) => isMalformed(text))).toEqual([]);
});

const BARE_VERBS = ['exiting', 'listening', 'searching', 'smelling', 'waving'];
// These first ask whether the player is talking, or aboard.
const SITUATED = ['saying_goodbye', 'answering', 'steering', 'setting_course'];
const needsNoun = STOCK_ACTIONS.filter(({ name, grammar }) => {
  return (
    name !== 'going' &&
    ![...BARE_VERBS, ...SITUATED].includes(name) &&
    grammar.some((pattern) => pattern.includes(' the '))
  );
});

test.each(needsNoun.map(({ name }) => name))('%s with no noun is refused in words of its own', (name) => {
  const text = story(`extend action ${name} / ${under('grammar', 'ponder')}`);
  expect(
    play(text, 'ponder')
      .turns.at(-1)!
      .filter(({ kind }) => kind === 'text'),
  ).toMatchObject([
    {
      role: 'refusal',
      message: expect.stringMatching(`^${name.replace('_', '-')}-(no-target|no-item|what-to-read|nothing-to-hide)$`),
      text: expect.stringMatching(/^[A-Z][^{}]+[.?]$/),
    },
  ]);
});

test('with no second noun, or no direction, an action says which it lacks', () => {
  const shortened = ['giving', 'showing', 'putting', 'inserting', 'removing'].map(
    (name) => `extend action ${name} / ${under('grammar', `try ${name} the item`)}`,
  );
  const text = story(thing('cup'), `extend action going / ${under('grammar', 'roam')}`, ...shortened);
  expect(
    transcript(text, 'try giving cup. try showing cup. try putting cup. try inserting cup. try removing cup. roam'),
  ).toMatchInlineSnapshot(`
    "> try giving cup
      refusal: Say who should have it. [giving-no-recipient]
    > try showing cup
      refusal: Say who should see it. [showing-no-viewer]
    > try putting cup
      refusal: Say where the cup should go. [putting-no-destination]
    > try inserting cup
      refusal: Say where the cup should go. [putting-no-destination]
    > try removing cup
      refusal: Say what to take the cup from. [removing-no-source]
    > roam
      refusal: Which way do you want to go? [going-no-direction]"
  `);
});

test('an override can call the things by each of Chord’s names for them', () => {
  const said = (names: string[]) => {
    const text = story(
      thing('cup'),
      thing('box', 'a container'),
      `override message putting-put-in / ${names.map((name) => `{${name}}`).join(' ')}\nend override`,
    );
    return play(text, 'take cup. put cup in box').last.split(' ');
  };
  const nouns = ['item', 'target', 'object', 'place', 'door'];
  const seconds = ['container', 'surface', 'supporter', 'destination', 'recipient', 'viewer', 'key', 'tool', 'weapon'];
  expect(said(nouns)).toEqual(nouns.map(() => 'cup'));
  expect(said(seconds)).toEqual(seconds.map(() => 'box'));
});

test('an override is told the damage, the container and the relation', () => {
  const overrides = Object.entries({
    'attacking-combat-attack-killed': 'Felled by {damage}.',
    'opening-its-empty': 'Bare {container}.',
    'opening-opened': 'Wide {container}.',
    'putting-put-on': 'Now {relation} it.',
    'putting-put-in': 'Now {relation} it.',
  }).map(([key, text]) => `override message ${key} / ${text}\nend override`);
  const text = story(
    'story / title: Tiny / use combat',
    person('Bo', 'combatant with health 1 and skill 0'),
    thing('bar'),
    thing('tin', 'a container, openable with the bar'),
    thing('hatch', 'openable with the bar'),
    thing('shelf', 'a supporter'),
    ...overrides,
  );
  const line =
    'take bar. open tin with bar. open hatch with bar. put bar on shelf. take bar. put bar in tin. hit Bo. hit Bo';
  expect(play(text, line).said.slice(2)).toMatchInlineSnapshot(`
    [
      "Bare tin.",
      "Wide hatch.",
      "Now on it.",
      "You take the bar from the shelf.",
      "Now in it.",
      "Your blow goes wide of Bo.",
      "Felled by 1.",
    ]
  `);
});

test('a description is told from a reply, and leads back to its line', () => {
  const text = story(thing('cup', '', looks('Chipped.')), thing('pin'));
  const { model } = compileValid(text);
  const [cup, pin] = play(text, 'x cup. x pin')
    .turns.slice(1)
    .map((events) => events.find((event) => event.kind === 'text')!);
  expect([cup!.role, pin!.role]).toEqual(['description', 'reply']);
  const { start, end } = model.sites[cup!.pieces[0]!.site!]!.head;
  expect(text.slice(start, end)).toContain('Chipped.');
});

test('of a person and a thing with one name, the person is kissed', () => {
  const text = story(thing('frog statue'), person('Frog Prince'), thing('frog pond'));
  expect(play(text, 'kiss frog').turns.at(-1)).toContainEqual(
    expect.objectContaining({ message: 'kissing-kissed-person' }),
  );
});

test('entering a door goes through it, and putting out a lamp switches it off', () => {
  const text = story(
    room('Hall', 'north to the Yard through the gate'),
    room('Yard'),
    'create the gate / a door, openable, starts open',
    thing('lamp', 'light-source, switchable, starts on'),
  );
  expect(transcript(text, 'put out lamp. light lamp. enter gate')).toMatchInlineSnapshot(`
    "> put out lamp
      The lamp goes out. [switching-off-light-off-still-lit]
      = lamp: in Hall
    > light lamp
      The lamp lights up. [switching-on-light-on]
      = lamp: in Hall, on
    > enter gate
      heading: Yard
      = room: Yard"
  `);
});

test('a room’s rule for exiting does not answer a player who is in nothing', () => {
  const text = story(room('Hall', block('on the player exiting', 'refuse say-stay')), thing('tub', 'a container'));
  expect(transcript(text, 'exit tub')).toMatchInlineSnapshot(`
    "> exit tub
      refusal: You would have to be in the tub first. [exiting-not-in-that]"
  `);
});

test('only Chord 4 has rules for the actions whose words mean something else in 3.3, or that need its traits', () => {
  const added = stockActionsIn('4.1').filter((action) => !stockActionsIn('3.3').includes(action));
  expect(added.map(({ name }) => name).sort()).toEqual([
    'asking_for',
    'burning',
    'buying',
    'extinguishing',
    'lighting',
    'looking_under',
    'setting',
    'setting_course',
    'steering',
  ]);
  expect(codes(story(thing('wick', 'flammable', block('after the player burning', 'win'))))).toEqual([]);
  expect(codes(oldStory(thing('wick', '', block('after burning it', 'win'))))).toEqual(['unknown-action']);
});

test('Why words each kind of requirement that can fail', () => {
  const text = story(
    'define counter coins',
    room('Hall', 'north to the Yard through the gate'),
    room('Yard'),
    'create the gate / a door, openable',
    thing('dial', 'settable, scenery', 'states: low, high'),
    thing('gem', '', 'costs 5 coins'),
    thing('bed', 'scenery, hiding-spot with position under'),
    thing('cup'),
    thing('hat', 'wearable', 'wearable on the head'),
    thing('cap', 'wearable', 'wearable on the head'),
    person('Bo'),
    verb('cue', 'Bo takes the bed'),
  );
  const { program } = compileValid(text);
  const session = new Session(loadGame(program), { explains: true });
  session.start();
  const nameOf = (id?: number) => program.entities[id ?? -1]?.name ?? 'nothing';
  const why = (command: string) =>
    session.send(command).events.flatMap((event) => {
      if (event.kind !== 'unmet') return [];
      const names = { actor: nameOf(event.actor), noun: nameOf(event.noun), second: nameOf(event.second) };
      return `${command}: ${wordTest(event.test, names, false)}`;
    });
  const commands =
    'set dial to max. buy gem. hide behind bed. turn cup. talk to cup. give cup to dial. wear hat. wear cap. north. south. unhide. cue';
  expect(commands.split('. ').flatMap(why)).toMatchInlineSnapshot(`
    [
      "set dial to max: dial has no such setting",
      "buy gem: gem is not affordable",
      "hide behind bed: bed has no cover behind it",
      "turn cup: cup has no rule for this",
      "talk to cup: cup has no topics",
      "give cup to dial: dial is not a person",
      "wear cap: something worn where cap goes exists",
      "north: the door is not open",
      "south: a room that way does not exist",
      "unhide: Ida is not hidden",
      "cue: bed has the trait “scenery” or bed is a door or bed is attached",
    ]
  `);
});
