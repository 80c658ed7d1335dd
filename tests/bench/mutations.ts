import { basename } from 'node:path';
import { Audit } from '../../engine/audit/audit';
import { compile } from '../../engine/compiler/compile';
import type { Program } from '../../engine/compiler/program/program';
import { DIRECTIONS } from '../../engine/language/words';
import { loadGame } from '../../engine/runtime/load';
import { Session } from '../../engine/runtime/session';
import { statusOf } from '../../engine/runtime/status';

/** In turns and not in seconds, so that the figures are the same on any machine. */
const MOST_TURNS = 3_000_000;

/** Groups of words that can stand for each other: a room for a room, a state for its sibling. */
function swappable({ entities }: Program, text: string) {
  const namesOf = (isRoom: boolean) =>
    entities.filter(({ kind }) => (kind === 'room') === isRoom).map(({ name }) => name);
  const states = [...text.matchAll(/states(?:, reversible)?: (.+)/g)].map(([, list]) => list!.split(', '));
  return [...states, namesOf(false), namesOf(true), [...DIRECTIONS], ['is not', 'is'], ['win', 'lose']];
}

/** The line with its last swappable word changed to the next of its group, or else its last number doubled. */
function altered(line: string, groups: readonly string[][]) {
  const swaps = groups.flatMap((group) =>
    group.map((word, at) => {
      const start = ` ${line.replace(/[,:]/g, ' ')} `.lastIndexOf(` ${word} `);
      return { start, end: start + word.length, other: group[(at + 1) % group.length] };
    }),
  );
  const [swap] = swaps.filter(({ start }) => start >= 0).sort((a, b) => b.end - a.end || a.start - b.start);
  if (swap) return line.slice(0, swap.start) + swap.other + line.slice(swap.end);
  return line.replace(/\d+(?!.*\d)/, (number) => String(Number(number) * 2));
}

function wins(program: Program, seed: number, commands: readonly string[]) {
  const session = new Session(loadGame(program), { seed });
  session.start();
  for (const command of commands) session.send(command);
  return statusOf(session.world).ending === 'win';
}

/** The first verdict that is not `unknown`, within the budget. */
function verdictOn(program: Program, mostTurns: number) {
  const audit = new Audit(program, { huntsDeadEnds: false });
  let report = audit.report();
  if (report.win.verdict !== 'unknown') return report;
  while (audit.advance() && !audit.reached.proof('win') && audit.progress.turns < mostTurns);
  report = audit.report();
  return report;
}

/** Deletes and alters each line in turn, and counts how the audit judges the versions that compile. */
export function benchMutations(path: string, text: string) {
  const original = compile(text).program!;
  const known = [verdictOn(original, MOST_TURNS)];
  const lines = text.split('\n');
  const groups = swappable(original, text);
  const counts = { versions: 0, won: 0, 'not winnable, with a cause': 0, unknown: 0, 'wrongly not winnable': 0 };
  for (const [at, line] of lines.entries()) {
    const changes = line.trim() === '' ? [] : [[], ...[[altered(line, groups)]].filter(([other]) => other !== line)];
    for (const change of changes) {
      const { program } = compile(lines.toSpliced(at, 1, ...change).join('\n'));
      if (!program) continue;
      // A win of any earlier version that still works is evidence that owes nothing to this audit.
      const isWon = known.some(({ seed, win }) => wins(program, seed, win.commands ?? []));
      const report = verdictOn(program, isWon ? 0 : MOST_TURNS);
      const { verdict, because } = report.win;
      if (verdict === 'found' && !isWon) known.push(report);
      const ruledOut = isWon ? 'wrongly not winnable' : 'not winnable, with a cause';
      const open = isWon || verdict === 'found' ? 'won' : 'unknown';
      const outcome = because?.length ? ruledOut : open;
      counts.versions++;
      counts[outcome]++;
      if (outcome === 'unknown' || outcome === 'wrongly not winnable')
        console.log(`  ${outcome}: line ${at + 1}, “${line.trim()}” to “${change.join().trim()}”`);
    }
  }
  console.log(basename(path), counts);
}
