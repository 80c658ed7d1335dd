import { runAudit } from '../audit/audit';
import type { Program } from '../compiler/program/program';
import { loadGame } from '../runtime/load';
import { here } from '../runtime/scope';
import { Session } from '../runtime/session';
import type { GuideStep } from './guided';

/** Counted in turns and not in time, so that every machine finds the same way. */
const MOST_TURNS = 400_000;

/** The audit's best run that wins, or else its best. */
export function guideFor(program: Program, capabilities?: readonly string[]): GuideStep[] {
  const options = { huntsDeadEnds: false, triesEveryMove: false, capabilities };
  const { best, win, seed } = runAudit(program, ({ progress }) => progress.turns >= MOST_TURNS, options);
  const game = loadGame(program, { capabilities });
  const [richest, shortest] = [best.commands, win.commands ?? []].map((commands) => {
    const session = new Session(game, { seed });
    session.start();
    const steps = commands.map((text): GuideStep => ({
      room: here(session.world).id,
      turn: session.send(text).commands,
    }));
    return { steps, isWon: session.world.get(game.ending) === 1 };
  });
  return (shortest?.isWon && !richest?.isWon ? shortest : richest)?.steps ?? [];
}
