import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
import { convert } from '../../engine/export/convert';
import { Party } from '../../engine/playtest/party';
import { textOf, type TurnEvent } from '../../engine/runtime/events';
import { loadGame } from '../../engine/runtime/load';
import { Session } from '../../engine/runtime/session';
import { arcsOf, statusOf } from '../../engine/runtime/status';
import { HALL, lines, play, sample, compileValid } from '../support/stories';
import { sized } from '../support/thorough';
import { dice, wander } from '../support/wandering';

const EVERY_SHAPE = `story
  title: Every shape
  use arcs
  use scoring
  score camped worth 5

define condition pocketed: the player has it

define counter ticks starts 0

define arc the walk
  chapter camp "Camp"
    step yard "See the yard"
      when the player has visited the Yard
    step two "Hold two"
      any 2 of
        the player has the cup
        the player has the jug or the player has the pot
        the player has the pot
    on completion
      award camped
    end on
  chapter rich "Get rich"
    step points "Score"
      count the score to 7
    step time "Wait"
      count ticks to 3
  chapter full "Fill up"
    step three "Hold three"
      count pocketed to 3
    step both "Be home"
      all of
        the player is in the Hall
        chapter rich is done
    on completion
      win
    end on
end arc

create the Hall
  a room
  north to the Yard

create the player
  starts in the Hall

create the Yard
  a room

  on every turn while chapter rich is current
    raise ticks by 1
  end on

create the cup
  in the Hall
  score dropped worth 2

  after dropping it
    award dropped when the player is in the Yard
  end after

create the jug
  in the Hall

create the pot
  in the Yard
`;

const SOUP_TO_THE_POT =
  'north. take leek. take dill. south. west. take turnip. chop wood. g. g. g. east. south. take onion. take fennel. north';
const SALT_TO_THE_COMET =
  'west. take rake. rake crust. take lens. north. down. north. up. take oil can. east. up. north. oil wheel. mend telescope. look through telescope. south. down. west. down. south. up. east. east. push telegraph key';

const ticks = (events: readonly TurnEvent[]) => textOf(events).match(/(Done|Chapter complete): .*/g) ?? [];
const awards = (events: readonly TurnEvent[]) =>
  events.flatMap((event) => (event.kind === 'award' && event.granted ? event.total : []));

test.each<[string, string, string?]>([
  ['every shape', EVERY_SHAPE],
  [
    'the party game',
    sample('soup-for-the-ferry'),
    `${SOUP_TO_THE_POT}. wash hands. stoke stove. stir pot. g. g. south. ring bell`,
  ],
  ['the full game', sample('the-salt-observatory'), SALT_TO_THE_COMET],
])(
  'lowered, %s gives the same awards, ticks and endings on the same turns',
  (_, text, start = '') => {
    const { program } = compileValid(text);
    const lowered = convert(compileValid(text), '3.3').story;
    expect(lowered.program!.arcs).toEqual([]);
    const games = [loadGame(program), loadGame(lowered.program!)];
    let wins = 0;
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const [sessions, roll] = [games.map((game) => new Session(game, { seed })), dice(seed)];
        for (let turn = 0; turn < 1500 && !sessions[0]!.isOver; turn++) {
          const command = (seed % 2 === 0 && start.split('. ')[turn - 1]) || wander(program, sessions[0]!.world, roll);
          if (/catch|ride|swim|dive/.test(command)) continue;
          const [before, after] = sessions.map((session) => {
            const { events } = statusOf(session.world).turn === 0 ? session.start() : session.send(command);
            return JSON.stringify([ticks(events), awards(events), statusOf(session.world).ending]);
          });
          if (before !== after) expect(after, command).toBe(before);
        }
        if (statusOf(sessions[0]!.world).ending === 'win') wins++;
      }),
      { numRuns: sized(6, 12) },
    );
    expect(wins).toBeGreaterThan(0);
  },
  60_000,
);

test('progress is part of undo and saves, and “goals” lists what is open', () => {
  const met = (commands: string) => arcsOf(play(EVERY_SHAPE, commands).session.world)[0]!.steps.map((step) => step.met);
  expect(met('north')).toEqual([true, false]);
  expect(met('north. undo')).toEqual([false, false]);
  expect(met('north. save. undo. restore')).toEqual([true, false]);
  expect(play(EVERY_SHAPE, 'take cup. goals').last).toMatch(/Hold two.*1.*2/);
});

test('a party pools its shares, waits for each seat, and catches a latecomer up', () => {
  const party = new Party(loadGame(compileValid(sample('soup-for-the-ferry')).program));
  const send = (commands: string) => commands.split('. ').forEach((command) => party.send(command));
  const step = (key: string) => arcsOf(party.host.world)[0]!.steps.find((found) => found.key === key)!;
  party.start(3);
  send('wash pump. west. chop wood. take turnip. @2 west. @2 chop wood. @2 chop wood');
  expect(step('wood')).toMatchObject({ got: 3, shares: [1, 2, 0] });
  send(
    'chop wood. @3 north. @3 take leek. @3 take dill. @2 east. @2 wash pump. @2 south. @2 take onion. @2 take fennel',
  );
  expect(step('hands').lacking).toEqual([3]);
  send('@3 /leave');
  expect(step('hands').met).toBe(true);
  send('@3 /join');
  expect(statusOf(party.sessions[2]!.world).score).toBe(10);
});

const step = (key: string, question = 'when the player is in the Hall', tail = '') =>
  `   step ${key}${tail} /     ${question}`;
test.each([
  [Array.from({ length: 7 }, (_, at) => step(`s${at}`)).join(' /'), /six/],
  ['', /no steps|empty|at least one/],
  [step('s', undefined, ', pooled by sum'), /sum/],
  [step('s', 'any 2 of /       the player is in the Hall'), /2/],
  [step('s', 'when one chance in 2'), /chance/],
])('a faulty chapter is refused with the reason', (body, reason) => {
  const { diagnostics } = compile(
    lines('story / use arcs', ...HALL, `define arc trip / chapter c${body && ` /${body}`} / end arc`),
  );
  expect(diagnostics.map(({ severity, message }) => `${severity}: ${message}`)).toEqual([
    expect.stringMatching(reason),
  ]);
});
