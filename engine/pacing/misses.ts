import { wordsOf } from '../commands/lexicon';
import { understand } from '../commands/understand';
import { listIn } from '../compiler/analysis/analysis';
import type { Compilation } from '../compiler/compilation';
import type { Recording } from '../rewards/recording';
import { textOf } from '../runtime/events';
import type { Game } from '../runtime/game';
import { endsInMiss } from '../runtime/missed';
import { here } from '../runtime/scope';
import { Session } from '../runtime/session';
import { fixesFor, type MissFix } from './miss-fixes';

/** A command that players typed and that the story still does not understand there. */
export interface Miss {
  readonly input: string;
  readonly count: number;
  readonly players: number;
  readonly reply: string;
  readonly room: string;
  /** Where it was first typed: the recording, and how many of its commands come before it. None if that cannot be played again. */
  readonly at: readonly [recording: number, step: number] | undefined;
  /** The likeliest is first. */
  readonly fixes: readonly MissFix[];
}

const MOST_MISSES = 100;

export interface Replayed {
  readonly misses: readonly Miss[];
  readonly leftOut: number;
  /** For each recording, the turn on which the story now first scores otherwise. */
  readonly differsAt: readonly (number | undefined)[];
}

/** Plays real players' commands on the story as it is now. */
export function replayed(story: Compilation, game: Game, recordings: readonly Recording[]): Replayed {
  const found = new Map<string, { recording: number; step: number; reply: string }[]>();
  const replay = (
    recording: number,
    steps: number,
    onMiss?: (step: number, reply: string) => void,
  ): [Session, number | undefined] => {
    const { seed, commands = [] } = recordings[recording] ?? {};
    const session = new Session(game, { seed });
    let differsAt: number | undefined;
    session.start();
    for (const [step, { input, missed, score, turn }] of commands.slice(0, steps).entries()) {
      const { events, turnEnds, tookTurn } = session.send(input);
      if (missed && endsInMiss(turnEnds)) onMiss?.(step, textOf(events));
      // What took no turn then must take none now, or all that follows would be out of step.
      if (missed && tookTurn && turn === (commands[step - 1]?.turn ?? 0)) session.send('undo');
      if (session.world.get(game.score) !== score) differsAt ??= turn;
    }
    return [session, differsAt];
  };
  const differsAt = recordings.map(({ commands, isPartial }, recording) => {
    const onMiss = (step: number, reply: string): unknown =>
      listIn(found, wordsOf(commands[step]?.input ?? '').join(' ')).push({ recording, step, reply });
    if (!isPartial) return replay(recording, Infinity, onMiss)[1];
    for (const [step, { missed }] of commands.entries()) if (missed) onMiss(step, '');
    return undefined;
  });
  const commonest = [...found.values()].sort((a, b) => b.length - a.length);
  const misses = commonest.slice(0, MOST_MISSES).flatMap((all): Miss[] => {
    const {
      recording = 0,
      step = 0,
      reply = '',
    } = all.find((one) => !recordings[one.recording]?.isPartial) ?? all[0] ?? {};
    const { commands = [], isPartial } = recordings[recording] ?? {};
    const input = commands[step]?.input ?? '';
    const counts = { input, count: all.length, players: new Set(all.map((one) => one.recording)).size, reply };
    if (isPartial) return [{ ...counts, room: 'After a saved place', at: undefined, fixes: [] }];
    const [{ world }] = replay(recording, step);
    const then = commands.slice(step).find(({ missed }) => !missed)?.input;
    const next = then === undefined ? undefined : understand(world, wordsOf(then));
    const fixes = fixesFor(story, world, input, (next && 'commands' in next && next.commands[0]) || {});
    return [{ ...counts, room: here(world).name, at: [recording, step], fixes }];
  });
  return { misses, leftOut: commonest.length - misses.length, differsAt };
}
