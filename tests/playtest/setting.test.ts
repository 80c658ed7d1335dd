import { expect, test } from 'vitest';
import { Run } from '../../engine/playtest/run';
import { firstSetting, settingLine } from '../../engine/playtest/setting-lines';
import { textOf } from '../../engine/runtime/events';
import { loadGame } from '../../engine/runtime/load';
import { restoreWorld, saveWorld } from '../../engine/runtime/saves';
import { thingStatuses } from '../../engine/runtime/status';
import { compileValid, HALL, lines, sample, SAMPLES } from '../support/stories';
import { playing } from './playing';

const STORY = lines(
  'story / title: Trip / use scoring / use arcs / score cup worth 1',
  ...HALL,
  'create the Loft / a room\n\n  Dusty.',
  'define counter coins starts 1 between 0 and 9',
  'create the box / a container, openable / in the Hall / states: new, old',
  'create the bag / a container / in the box',
  'create the hat / wearable / in the Loft',
  'define arc trip / chapter pack "Pack" /   step hat "A hat" /     when the player has the hat /   step rich "Rich" /     count coins to 9 / end arc',
);

function after(...inputs: string[]) {
  const run = new Run(loadGame(compileValid(STORY).program));
  for (const input of inputs) run.send(input);
  const { events, status, seat } = run.turns.findLast(({ input }) => input !== undefined)!;
  const world = run.party.worldOf(seat);
  return { run, world, said: textOf(events), ...status, things: Object.fromEntries(thingStatuses(world)) };
}

test('a place, a state, a flag and a counter can each be set, in no time', () => {
  const { things, turn, said } = after(
    '/set hat.place = bag',
    '/set box.state = old',
    '/set box.open = yes',
    '/set story.counter coins = 7',
    'goals',
  );
  expect(things).toMatchObject({ hat: { in: 'bag' }, box: { state: 'old', is: ['open'] } });
  expect([turn, said]).toEqual([after('goals').turn, expect.stringContaining('Rich (7 / 9)')]);
  expect(after('/set box.state = old', '/set box.state = new').things.box?.state).toBe('new');
});

test('the player sees where they are put, and a step ticks at once', () => {
  expect(after('/set player.place = loft')).toMatchObject({ room: 'Loft', said: expect.stringContaining('Dusty.') });
  expect(after('/set hat.place = player').said).toMatch(/^Set by hand: hat · place, Loft → player\.[^]*A hat/);
});

test('UNDO takes back one setting, and a seat sets only its own world', () => {
  expect(after('open box', '/set hat.place = Hall', 'undo').things).toMatchObject({
    hat: { in: 'Loft' },
    box: { is: ['open'] },
  });
  const { run, things } = after('@2 /join', '@2 /set hat.place = nowhere');
  expect([things.hat?.in, Object.fromEntries(thingStatuses(run.party.host.world)).hat?.in]).toEqual([null, 'Loft']);
});

test.each([
  ['/set', 'Name a fact and its value'],
  ['/set cap.place = Hall', 'no fact called “cap.place”'],
  ['/set total = 3', 'follows from play'],
  ['/set Hall.place = Loft', 'follows from play'],
  ['/set box.place = bag', 'cannot be “bag”. It can be Hall, player, Loft or nowhere.'],
  ['/set player.place = nowhere', 'cannot be “nowhere”'],
  ['/set hat.worn = yes', 'It can be no.'],
  ['/set box.state = lost', 'It can be new or old.'],
  ['/set story.counter coins = 10', 'a whole number from 0 to 9'],
  ['/set story.counter coins = 1.5', 'a whole number from 0 to 9'],
  ['@4 /set box.open = yes', 'Seat 4 is empty'],
])('%s is refused, and changes nothing', (line, reason) => {
  const { said, world } = after(line);
  expect([said, saveWorld(world)]).toEqual([expect.stringContaining(reason), saveWorld(after('goals').world)]);
});

test.each(SAMPLES)(
  'in %s, each value that the State tab offers can be set, and leaves a possible world',
  async (id) => {
    const ask = playing([], sample(id));
    const run = new Run(loadGame(compileValid(sample(id)).program));
    const facts = (await ask('playState', { filter: '', around: 0 })).rows.flatMap(({ fact }) => fact ?? []);
    expect(facts.length).toBeGreaterThan(5);
    for (const fact of facts) {
      const choices = await ask('factChoices', { fact });
      for (const value of 'values' in choices ? choices.values : [choices.min, choices.max].map(String)) {
        run.send(settingLine(fact, value));
        const { world } = run.party.host;
        expect(textOf(run.turns.at(-1)!.events)).toContain(`→ ${value}.`);
        expect(restoreWorld(world, saveWorld(world))).toBe('restored');
        run.send('undo');
      }
    }
  },
);

test('a run is marked from the first line that sets anything, in any seat', () => {
  expect([firstSetting(['look', '@2 /set a = b', '/set c = d']), firstSetting(['set dial to 3', '/settle'])]).toEqual([
    1,
    undefined,
  ]);
});
