import { runAudit } from '../../engine/audit/audit';
import type { Program } from '../../engine/compiler/program/program';
import { Hints } from '../../engine/hints/hints';
import { situationOf } from '../../engine/hints/position';
import { Simulation } from '../../engine/pacing/simulation';
import { loadGame } from '../../engine/runtime/load';
import { Session } from '../../engine/runtime/session';
import { report } from './stories';

const [EXPLORERS, EXPLORER_TURNS, AUDIT_TURNS] = [3, 200, 400_000];

interface Timed {
  readonly time: number;
  readonly longestStep: number;
  readonly isSettled: boolean;
}

/** In milliseconds. Unlike the clock, it does not count what else the machine is doing. */
function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Each is a player's first hint in a game that has just been loaded, which is the slowest kind. */
function hintsAlong(program: Program, seed: number, commands: readonly string[]) {
  return commands.map((_, at): Timed => {
    const game = loadGame(program);
    const session = new Session(game, { seed });
    session.start();
    for (const command of commands.slice(0, at)) session.send(command);
    const started = processorTime();
    const work = new Hints(game).next(situationOf(session));
    for (let [last, longestStep] = [started, 0]; ;) {
      const [step, now] = [work.next(), processorTime()];
      [last, longestStep] = [now, Math.max(longestStep, now - last)];
      if (step.done) return { time: now - started, longestStep, isSettled: !step.value.text.startsWith('No hint was') };
    }
  });
}

function reportHints(what: string, hints: readonly Timed[]) {
  const times = hints.map(({ time }) => time).sort((a, b) => a - b);
  report(`${what}: the median of ${hints.length} hints`, times[times.length >> 1] ?? 0, 'ms');
  report(`${what}: the slowest hint`, times.at(-1) ?? 0, 'ms');
  report(`${what}: the longest work with no pause`, Math.max(...hints.map(({ longestStep }) => longestStep)), 'ms');
  report(`${what}: states that the search left unsettled`, hints.filter(({ isSettled }) => !isSettled).length, '');
}

export function benchHints(name: string, program: Program) {
  const { best, seed } = runAudit(program, ({ progress }) => progress.turns >= AUDIT_TURNS, { huntsDeadEnds: false });
  reportHints(`${name}, the best run`, hintsAlong(program, seed, best.commands));
  const simulation = new Simulation({ program, player: 'explorer', turns: EXPLORER_TURNS, stray: 0, guide: [] });
  const runs = Array.from({ length: EXPLORERS }, (_, at) =>
    hintsAlong(program, at + 1, simulation.commandsOf(at + 1).commands),
  );
  reportHints(`${name}, ${EXPLORERS} explorers`, runs.flat());
}
