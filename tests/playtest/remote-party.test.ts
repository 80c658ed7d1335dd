import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compile } from '../../engine/compiler/compile';
import { Party } from '../../engine/playtest/party';
import type { Peer } from '../../engine/playtest/remote-party';
import { SeatedPlaythrough } from '../../engine/playtest/seated-playthrough';
import { textOf } from '../../engine/runtime/events';
import type { Game, World } from '../../engine/runtime/game';
import { loadGame } from '../../engine/runtime/load';
import { arcsOf, statusOf } from '../../engine/runtime/status';

const gameOf = (text: string) => loadGame(compile(text).program!);
const soup = gameOf(readFileSync('samples/soup-for-the-ferry/soup-for-the-ferry.story', 'utf8'));

/** Two arcs that wait on each other, with shares that can fall as well as rise. */
const yard = gameOf(`story
  title: Yard
  use arcs
  use scoring
  score first worth 1
  score second worth 2
  score third worth 4

define counter bells starts 0 between 0 and 99

define arc the work
  chapter one "One"
    step both "Both", pooled by or
      all of
        the player has the cup
        the player has the jug
    step own "Own"
      any 2 of
        the player has the cup
        the player has the jug
        the player has the key
    on completion
      award first
      raise bells by 1
    end on
  chapter two "Two"
    step points "Points", pooled by sum
      count the score to 3
    step keys "Keys", pooled by each
      when the player has the key
    on completion
      award second
      raise bells by 1
    end on
end arc

define arc the rest
  chapter wait "Wait"
    step after "After", pooled by each
      when chapter one is done
    step jugs "Jug", pooled by any
      when the player has the jug
    step rung "Rung", pooled by max
      count bells to 2
    on completion
      award third
    end on
end arc

create the Yard
  a room

create the cup
  in the Yard

create the jug
  in the Yard

create the key
  in the Yard
`);

/** Seats that pass each other nothing but shares, as JSON. */
function table(game: Game) {
  const seats = new Map<number, SeatedPlaythrough>();
  const peers = (): Peer[] =>
    JSON.parse(
      JSON.stringify([...seats].map(([seat, { party }]) => ({ seat, name: `P${seat}`, arcs: party!.shares() }))),
    );
  function exchange() {
    for (let before = ''; before !== JSON.stringify(peers());) {
      const said = peers();
      before = JSON.stringify(said);
      for (const [seat, one] of seats) one.hear({ seat, peers: said });
    }
  }
  function join(seat: number, from?: string) {
    const one = new SeatedPlaythrough(game, { seed: seat, from });
    one.hear({ seat, peers: [] });
    seats.set(seat, one);
    exchange();
  }
  function send(seat: number, input: string) {
    const one = seats.get(seat);
    const from = one?.entries.length;
    if (input === '/join') return void (one ?? join(seat));
    if (input !== '/leave') one?.send(input);
    else if (seat > 1) seats.delete(seat);
    exchange();
    return textOf(one?.entries.slice(from).flatMap(({ events }) => events) ?? []);
  }
  join(1);
  return { seats, join, send };
}

const standing = (world: World) => ({
  ...statusOf(world),
  arcs: arcsOf(world).map(({ index, steps }) => [index, steps.map(({ met, got, lacking }) => [met, got, lacking])]),
});

const ERRANDS = [
  'w. chop wood. chop wood. take turnip. e',
  'n. take leek. take dill. s',
  's. take onion. take samphire. n',
  'n. e. take lovage. w. s',
  'wash hands. stoke stove',
  'stir pot. stir pot',
  's. s. ring bell',
  's. s',
  'drop all',
];
const CHORES = ['take cup', 'take jug', 'take key', 'take all', 'drop cup', 'drop jug', 'drop key'];

test.each([
  ['Soup for the Ferry', soup, ERRANDS],
  ['two arcs', yard, CHORES],
])('remote seats tick and score as simulated ones do, in %s', (_, game, errands) => {
  const scores = new Set<number>();
  const move = fc.tuple(fc.constantFrom(1, 1, 2, 3, 5), fc.constantFrom(...errands, '/join', '/leave', '/leave'));
  fc.assert(
    fc.property(fc.nat(7), fc.array(move, { minLength: 10, maxLength: 40, size: 'max' }), (lead, moves) => {
      // A head start lets chance reach the later chapters.
      const start = errands.slice(0, lead).flatMap((errand) => [[1, errand] as const, [1, errand] as const]);
      const [simulated, remote] = [new Party(game), table(game)];
      simulated.start();
      for (const [seat, errand] of [[2, '/join'] as const, ...start, ...moves])
        for (const input of errand.split('. ')) {
          simulated.send(`@${seat} ${input}`);
          remote.send(seat, input);
          for (const [at, { session }] of remote.seats)
            expect(standing(session.world)).toEqual(standing(simulated.worldOf(at)));
          scores.add(statusOf(simulated.host.world).score);
        }
    }),
    { seed: 7, numRuns: 40 },
  );
  expect(scores).toContain(game.maxScore);
});

test('GOALS gives the party’s counts, the host’s, and who is lacking', () => {
  const { send, join } = table(yard);
  join(2);
  send(1, 'take cup');
  expect(send(2, 'goals')).toContain('• Both (1 / 2)\n• Own (1 / 2), the host’s count');
  send(1, 'take all');
  expect(send(1, 'goals')).toContain('• Points (2 / 3)\n• Keys, waiting for P2');
});

test('UNDO takes back a share but no tick, and nobody restarts or restores alone', () => {
  const { send, join } = table(yard);
  join(2);
  send(2, 'take cup');
  send(2, 'undo');
  expect(send(1, 'goals')).toContain('Both (0 / 2)');
  send(2, 'take cup');
  expect(send(1, 'take jug')).toContain('Both');
  for (const seat of [1, 2]) {
    send(seat, 'undo');
    expect(send(seat, 'goals')).not.toContain('Both');
    expect(send(seat, 'restart')).toBe('One seat of a party cannot go back alone.');
  }
});

test('a seat that comes back keeps its world, and runs each completion once', () => {
  const { seats, send, join } = table(yard);
  join(2);
  send(2, 'take cup');
  const away = seats.get(2)!.place;
  send(2, '/leave');
  send(1, 'take all');
  join(2, away);
  join(2, seats.get(2)!.place);
  expect(JSON.parse(seats.get(2)!.place).values.filter(([name]: string[]) => name!.includes('bells'))).toEqual([
    [expect.any(String), 1],
  ]);
  expect(send(2, 'i')).toContain('cup');
});

test('only a connected host ticks, and it ignores a share about another chapter', () => {
  const host = new SeatedPlaythrough(yard, { seed: 1 });
  const self = { seat: 1, name: '', arcs: [] };
  const guest = (chapter: number) => ({
    seat: 2,
    name: '',
    arcs: [{ chapter, ticked: 3, shares: [3, 3], counts: [] }],
  });
  host.send('take cup. take key');
  expect(host.party!.progress[0]).toEqual({ chapter: 0, ticked: 0 });
  host.hear({ seat: 1, peers: [self, guest(1)] });
  expect(host.party!.progress[0]).toEqual({ chapter: 0, ticked: 2 });
  host.hear({ seat: 1, peers: [self, guest(0)] });
  expect(host.party!.progress[0]).toEqual({ chapter: 1, ticked: 0 });
});
