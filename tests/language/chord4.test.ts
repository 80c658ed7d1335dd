import { expect, test } from 'vitest';
import { runAudit } from '../../engine/audit/audit';
import { compile } from '../../engine/compiler/compile';
import { lines, play, compileValid } from '../support/stories';

const story = (...blocks: string[]) =>
  lines(
    'create the Hall / a room / north to the Yard',
    'create the Yard / a room',
    'create Ida / a person, playable / starts in the Hall',
    'before the game starts / change the player to Ida / end before',
    ...blocks,
  );
const thing = (name: string, traits: string, ...rest: string[]) =>
  [
    `create the ${name}`,
    `${/^an? /.test(traits) ? '' : 'a thing, '}${traits}, singular`.replace(', , ', ', '),
    'in the Hall',
    ...rest,
  ].join(' / ');
const winWhen = (condition: string) => `story / on every turn while ${condition} /   win / end on`;
const BO = 'create Bo / a person, proper / in the Hall';

/** Each is won by its commands, and not without the last of them. */
const CASES: [string, string[], string][] = [
  [
    'flammable',
    [thing('match', ''), thing('straw', 'flammable with the match'), winWhen('the straw is lit')],
    'take match. burn straw',
  ],
  [
    'settable',
    [thing('dial', 'settable', 'states, reversible: low, high'), winWhen('the dial is high')],
    'set dial to high',
  ],
  [
    'a second noun for setting',
    [
      thing(
        'dial',
        'settable',
        'states, reversible: low, mid, high',
        'after the player setting to high /   win / end after',
      ),
    ],
    'set dial to mid. set dial to high',
  ],
  ['costs', ['define counter coins starts 5', thing('bun', 'costs 3 coins'), winWhen('coins is at most 2')], 'buy bun'],
  [
    'attached and detachable',
    [thing('wall', 'scenery'), thing('hook', 'attached to the wall, detachable'), winWhen('the player has the hook')],
    'take hook. pull hook',
  ],
  ['breakable', [thing('vase', 'breakable'), winWhen('the vase is broken')], 'break vase'],
  [
    'powered',
    [thing('cell', ''), thing('torch', 'a container, switchable, powered by the cell'), winWhen('the torch is on')],
    'turn on torch. put cell in torch. turn on torch',
  ],
  ['servings', [thing('pie', 'edible', 'servings 2'), winWhen('the pie is not here')], 'eat pie. eat pie'],
  [
    'opens when unlocked',
    [
      thing('key', ''),
      thing('safe', 'a container, openable, lockable with the key, starts locked', 'opens when unlocked'),
      winWhen('the safe is open'),
    ],
    'take key. unlock safe with key',
  ],
  [
    'really opening by a change',
    [
      thing('box', 'a container, openable'),
      thing('knob', 'scenery', 'on the player pushing /   change the box to open / end on'),
      winWhen('the box is open'),
    ],
    'push knob',
  ],
  [
    'a listener',
    [
      'define sound gong',
      thing('drum', 'scenery', 'on the player pushing /   play sound gong / end on'),
      'create Bo / a person, proper, listener / in the Hall / after hearing the gong /   win / end after',
    ],
    'push drum',
  ],
  [
    'a named actor',
    [
      BO,
      thing('cup', '', 'after Bo taking /   win / end after'),
      thing('knob', 'scenery', 'after the player pushing /   Bo takes the cup / end after'),
    ],
    'take cup. drop cup. push knob',
  ],
  [
    'offstage and here',
    [
      thing('cup', ''),
      thing(
        'knob',
        'scenery',
        'on the player pushing /   move the cup offstage / end on',
        'on the player pulling /   move the cup here / end on',
      ),
      winWhen('the player has the cup'),
    ],
    'push knob. take cup. pull knob. take cup',
  ],
  [
    'when someone moves',
    [
      `${BO} / when Bo moves /   win / end when`,
      thing('knob', 'scenery', 'on the player pushing /   move Bo to a random adjacent room / end on'),
    ],
    'push knob',
  ],
  [
    'a landing',
    [
      'create the Fen / a region / landing the Bog',
      'create the Bog / a room / in the Fen',
      thing('knob', 'scenery', 'on the player pushing /   move the player to the Fen / end on'),
      winWhen('the player is in the Fen'),
    ],
    'push knob',
  ],
  [
    'dressing someone',
    [
      BO,
      thing('hat', 'wearable'),
      thing('knob', 'scenery', 'on the player pushing /   make Bo wear the hat / end on'),
      winWhen('Bo wears the hat'),
    ],
    'push knob',
  ],
  [
    'a rule that runs out of sight',
    [thing('pot', 'scenery', 'on every turn while the player is in the Yard /   win / end on')],
    'north',
  ],
  [
    'a gated action',
    [thing('oar', ''), 'define action rowing while the player has the oar / grammar /   row / win'],
    'row. take oar. row',
  ],
  [
    'an exit that exists only sometimes',
    [
      'create the Cave / a room / south to the Pit, one-way',
      'create the Pit / a room',
      thing('lamp', ''),
      'create the Cliff / a room / west to the Hall / east to the Cave while the player has the lamp',
      winWhen('the player is in the Cave'),
    ],
    'east. east. west. take lamp. east. east',
  ],
  [
    'entering a thing',
    [thing('tub', 'a container, enterable', 'after the player entering /   win / end after')],
    'north. south. enter tub',
  ],
];

test.each(CASES)('%s plays, and the audit finds it', (_, blocks, commands) => {
  const text = story(...blocks);
  expect(play(text, commands.split('. ').slice(0, -1).join('. ')).ending).toBeNull();
  expect(play(text, commands).ending).toBe('win');
  expect(runAudit(compileValid(text).program, () => false).win.verdict).toBe('found');
});

test('the opening runs its steps in the order written', () => {
  const text = story(
    'story / title: Tide / prologue: Once.',
    thing('cup', ''),
    'when the game starts / do-first-look / show-prologue\nend when',
  );
  expect(play(text).last).toMatch(/^Hall.*Once\.$/s);
});

test('a vehicle that lacks lines plays, with one warning', () => {
  const { diagnostics, program } = compile(
    story(thing('cart', 'a vehicle', 'movement: line', 'stops: the Hall, the Yard')),
  );
  expect([program !== undefined, diagnostics.map(({ message }) => message)]).toEqual([
    true,
    [expect.stringMatching(/lacks “Rides in or on”/)],
  ]);
});
