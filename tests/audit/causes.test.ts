import { describe, expect, test } from 'vitest';
import { type AuditOptions, runAudit } from '../../engine/audit/audit';
import { checkOf, rulingsOf } from '../../engine/audit/check';
import { checkedFindings } from '../../engine/audit/checked';
import { goalsOf } from '../../engine/audit/goals';
import { folded, groupedByCause } from '../../engine/audit/grouping';
import { Invariants } from '../../engine/causes/invariants';
import { finished } from '../../engine/causes/reach/reach';
import { loadGame } from '../../engine/runtime/load';
import { readAuditSettings, storedAuditSettings } from '../../src/storage/audit-settings';
import { compileValid, play } from '../support/stories';
import { block, define, door, header, oldStory, person, room, thing, under, UNPLACED } from '../support/tiny-stories';

const checked = (...blocks: string[]) => finished(checkedFindings(compileValid(oldStory(...blocks)).program));
const chain = (...blocks: string[]) =>
  checked(...blocks)
    .find(({ code }) => code === 'unwinnable')
    ?.because?.map(({ message }) => message);
const audit = (blocks: string[], options?: AuditOptions) =>
  runAudit(compileValid(oldStory(...blocks)).program, () => false, options);
const deadEnds = (blocks: string[], options?: AuditOptions) =>
  audit(blocks, options).findings.filter(({ code }) => code === 'dead-end');

const pushable = (name: string, gate: string, ...body: string[]) =>
  thing(name, 'scenery, pushable', block(`after pushing it ${gate}`.trim(), ...body));
const crown = (...more: string[]) => thing('crown', '', ...more, block('after taking it', 'win'));
const vault = [
  room('Hall', 'north to the Vault through the gate'),
  room('Vault'),
  door('gate', 'lockable with the key'),
];

describe('the check without search', () => {
  test('follows a win back to a key that is nowhere, and offers to place it', () => {
    const blocks = [...vault, crown('in the Vault'), thing('key', '', UNPLACED)];
    expect(chain(...blocks)).toMatchInlineSnapshot(`
      [
        "The game is won by taking the crown.",
        "The crown is in the Vault.",
        "Going north from the Hall needs the gate to be open.",
        "Opening the gate needs the gate not to be locked.",
        "Unlocking the gate with the key needs the player to hold the key.",
        "The key starts nowhere, and no rule brings it into play.",
      ]
    `);
    expect(checked(...blocks)[0]?.because?.at(-1)?.remedy?.kind).toBe('place');
    expect(groupedByCause(checked(...blocks)).map(({ code, also }) => [code, also.length])).toEqual([
      ['unwinnable', 1],
    ]);
    expect(checked(...vault, crown('in the Vault'), thing('key'))).toEqual([]);
  });

  test.each<[string, string[], string]>([
    ['a key that is scenery', [...vault, crown('in the Vault'), thing('key', 'scenery')], 'The key is scenery'],
    ['a key behind its own door', [...vault, crown('in the Vault'), thing('key', '', 'in the Vault')], 'each waits'],
    [
      'a key in a room with no way out',
      [
        room('Hall', 'north to the Vault through the gate', 'down to the Pit'),
        ...vault.slice(1),
        room('Pit', 'up is blocked: say-no'),
        crown('in the Vault'),
        thing('key', '', 'in the Pit'),
      ],
      'The way up from the Pit is always blocked.',
    ],
    [
      'a one-way state that is needed before and after it changes',
      [
        thing(
          'egg',
          'scenery, pushable',
          'states: whole, cracked',
          block('after pushing it', 'change it to cracked', 'move the crown to the Hall'),
        ),
        thing('crown', '', UNPLACED, block('after taking it while the egg is whole', 'win')),
      ],
      'cannot be undone',
    ],
  ])('names %s', (_, blocks, words) => expect(chain(...blocks)?.at(-1)).toContain(words));

  test('keeps its rulings when it lets its model go', () => {
    const game = loadGame(compileValid(oldStory(...vault, crown('in the Vault'), thing('key', '', UNPLACED))).program);
    const check = finished(checkOf(new Invariants(game)))!;
    const sites = goalsOf(game).map(({ site }) => site);
    const rulings = rulingsOf(check, sites);
    expect([...sites, 'win' as const].map((goal) => rulings.rulesOut(goal))).toEqual([false, true, true]);
    expect(rulings.because('win')).toEqual(check.because('win'));
  });

  const race = (turns: number, ...more: string[]) => [
    room('Hall', 'north to the Path', block('after entering it while the player has the gem', 'win')),
    room('Path', 'north to the Bridge'),
    room('Bridge', 'north to the Ledge'),
    room('Ledge', 'north to the Mine'),
    room('Mine', block('after entering it, once', 'change the fuse to lit')),
    thing('gem', '', 'in the Mine'),
    thing('fuse', 'scenery, pullable', 'in the Mine', 'states: coiled, lit, out', ...more),
    define(
      'sequence burn',
      under('when the fuse becomes lit', 'phrase say-hiss'),
      under(`${turns} turns later`, 'lose when the fuse is lit'),
    ),
  ];

  test('rules out a race that is too long to run, unless it can be stopped', () => {
    expect(chain(...race(2))).toMatchInlineSnapshot(`
      [
        "The game is won by entering the Hall.",
        "The fuse becomes lit on the way, by entering the Mine.",
        "Once the fuse is lit, the sequence “burn” ends the story 2 turns later, too soon for any win.",
        "Nothing stops it.",
      ]
    `);
    expect(chain(...race(2, block('after pulling it', 'change it to out')))).toBeUndefined();
    expect(audit(race(5)).win.verdict).toBe('found');
    expect(chain(...race(5))).toBeUndefined();
  });

  test('calls a story with a loss and no win unfinished, and one with neither nothing', () => {
    expect(checked(pushable('button', '', 'lose')).map(({ code }) => code)).toEqual(['no-win']);
    expect(checked(thing('stone'))).toEqual([]);
  });
});

describe('wins that need an odd move', () => {
  test.each<[string, string[]]>([
    [
      'a ride in a lift',
      [
        room('Loft'),
        thing('lift', 'a container, enterable, scenery'),
        pushable('button', '', 'move the lift to the Loft'),
        crown('in the Loft'),
      ],
    ],
    [
      'a thing put in a basket',
      [
        thing('ball'),
        thing('basket', 'a container, scenery'),
        pushable('bell', 'while the ball is in the basket', 'win'),
      ],
    ],
    ['a rule on the key', [...vault, thing('key', '', block('after unlocking it', 'win'))]],
    [
      'two nouns in one turn, before the turn’s end undoes the first',
      [
        header(block('on every turn', 'change the lever to up')),
        thing(
          'lever',
          'scenery, pushable',
          'states, reversible: up, down',
          block('after pushing it', 'change it to down'),
        ),
        pushable('button', 'while the lever is down', 'win'),
      ],
    ],
    [
      'a command that fails, but picks its noun up for the next of a list',
      [
        header(block('on every turn while the player has the tray', 'lose')),
        thing('tray', 'a supporter'),
        thing('cup', '', block('after putting it while the player has the tray', 'win')),
      ],
    ],
  ])('%s', (_, blocks) => {
    const { win } = audit(blocks);
    expect(play(oldStory(...blocks), win.commands?.join('. ')).ending).toBe('win');
    expect(chain(...blocks)).toBeUndefined();
  });

  test('the fewest commands count a list of nouns', () => {
    const { win } = audit([
      thing('cup'),
      thing('map'),
      pushable('bell', 'while the player has the cup and the player has the map', 'win'),
    ]);
    expect(win).toMatchObject({ shortest: true, commands: ['take all', 'push bell'] });
  });
});

describe('dead ends', () => {
  const bun = [thing('bun', 'edible'), person('Bo'), pushable('bell', 'while the player has the bun', 'win')];

  test('are listed for each way to lose a thing, and marked as meant one by one', () => {
    const [eaten, given] = deadEnds(bun);
    expect([eaten?.message, given?.message]).toMatchInlineSnapshot(`
      [
        "After eating the bun, nothing returns the bun. A win needs the player to have the bun.",
        "After giving the bun to Bo, nothing returns the bun. A win needs the player to have the bun.",
      ]
    `);
    expect(deadEnds(bun, { meant: [eaten!.key!] }).map(({ isMeant }) => isMeant)).toEqual([true, false]);
    expect(audit(bun, { meant: [eaten!.key!] }).stuck.areAllMeant).toBe(false);
    expect(audit(bun, { meant: [eaten!.key!, given!.key!] }).stuck.areAllMeant).toBe(true);
  });

  test('include putting a thing in a plain box that a way asks about', () => {
    const blocks = [
      room('Hall', 'north to the Yard'),
      room('Yard', 'south is blocked while the box has the cup: say-no'),
      thing('box', 'a container, scenery'),
      thing('cup'),
      pushable('bell', '', 'win'),
    ];
    expect(deadEnds(blocks, { triesEveryMove: false }).map(({ commands }) => commands?.slice(-2))).toEqual([
      ['put cup in box', 'north'],
    ]);
  });

  test.each([1, 2, 3])('are found where only other dice lead to them, from seed %i', (seed) => {
    const lever = thing(
      'lever',
      'scenery, pullable',
      block('after pulling it, once', 'remove the crown when one chance in 3'),
    );
    const [found] = deadEnds([crown(), lever], { seed });
    const { things } = play(oldStory(crown(), lever), found?.commands?.join('. '), found?.seed ?? seed);
    expect(found?.commands).toEqual(['pull lever']);
    expect(things.crown?.in).toBe(null);
  });

  test('that are meant are stored with a version, and a newer one is refused', () => {
    const stored = storedAuditSettings({ meant: ['bun.place nowhere'] });
    expect(stored).toEqual({ version: 1, meant: ['bun.place nowhere'] });
    expect(readAuditSettings(stored)).toEqual({ value: { meant: ['bun.place nowhere'] } });
    expect(readAuditSettings({ version: 2, meant: [] }).fault).toBeTruthy();
  });
});

test('a rule that only refuses has fired', () => {
  const { findings } = audit([crown(), thing('anvil', '', block('on taking it', 'refuse say-heavy'))]);
  expect(findings).toEqual([]);
});

test('a later noun of a list must still be there, and a list of doors is no walk', () => {
  const trap = oldStory(thing('cup', '', block('after taking it', 'remove the map')), thing('map'));
  expect(play(trap, 'take cup and map').things.map?.in).toBe(null);
  const rooms = [
    room('Hall', 'north to the Yard through the gate', 'east to the Shed through the hatch'),
    room('Yard', 'east to the Well'),
    room('Shed'),
    room('Well'),
  ];
  const doors = oldStory(...rooms, door('gate'), door('hatch'));
  expect(play(doors, 'open gate and hatch. enter gate').room).toBe('Yard');
  expect(play(doors, 'open gate and hatch. enter gate and hatch').room).toBe('Hall');
});

test('a run of one command is folded', () => {
  expect(folded(['north', 'north', 'wait', 'wait', 'wait', 'look'])).toEqual(['north', 'north', 'wait ×3', 'look']);
});
