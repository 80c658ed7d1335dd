import { Audit } from '../../engine/audit/audit';
import type { AuditReport } from '../../engine/audit/report';
import type { Program } from '../../engine/compiler/program/program';
import { loadGame } from '../../engine/runtime/load';
import { Session } from '../../engine/runtime/session';
import { statusOf } from '../../engine/runtime/status';
import { bruteForce, keyOf } from './brute-force';

const MOST_STATES = 300;
const MOST_TURNS = 150_000;

type Truth = NonNullable<ReturnType<typeof bruteForce>>;

function played(program: Program, seed: number, commands: readonly string[] = []) {
  const session = new Session(loadGame(program), { seed });
  session.start();
  for (const command of commands) session.send(command);
  return session.world;
}

function faultsIn(
  program: Program,
  { win, best, stuck, reach, endings, findings, seed, searched }: AuditReport,
  truth: Truth,
) {
  const after = (commands?: readonly string[], own = seed) => played(program, own, commands);
  const canWin = truth.fewest !== undefined;
  // Running out of time is no dead end.
  const isTimed = findings.some(({ code }) => code === 'deadline-slack');
  const claims = {
    'a win that is none': win.commands && statusOf(after(win.commands)).ending !== 'win',
    'not winnable': win.verdict === 'impossible' && canWin,
    'no cause': win.verdict === 'impossible' && !win.because?.length,
    'the fewest commands': win.shortest && win.commands!.length > truth.fewest!,
    'the best score': statusOf(after(best.commands)).score !== best.score || (best.proved && best.score < truth.best),
    'no dead ends': stuck.verdict === 'impossible' && canWin && truth.hasDeadEnd && !isTimed,
    'a dead end left untold':
      searched.finished && win.commands && truth.hasDeadEnd && !isTimed && stuck.verdict !== 'found',
  };
  const ruledOut = [...reach, ...endings].filter(({ verdict }) => verdict === 'impossible');
  const unused = findings.filter(({ code }) => code === 'rule-never-fires');
  const deadEnds = findings.filter(({ code }) => code === 'dead-end');
  return [
    ...Object.entries(claims).flatMap(([claim, isWrong]) => (isWrong ? claim : [])),
    ...[...ruledOut, ...unused].flatMap(({ site, because }) =>
      truth.sites.has(site!) ? `site ${site}: ${because?.map(({ message }) => message).join(' ')}` : [],
    ),
    ...deadEnds.flatMap(({ commands, seed: own }) =>
      truth.canWinFrom(keyOf(after(commands, own))) ? `a dead end after ${commands}` : [],
    ),
  ];
}

/** Where the audit says what the brute force denies: whole, and without its search of every move. Nothing for a story too large. */
export function disagreements(program: Program) {
  const truth = bruteForce(program, MOST_STATES);
  if (!truth) return undefined;
  const [whole, chosen] = [true, false].map((triesEveryMove) => {
    const audit = new Audit(program, { triesEveryMove });
    while (audit.advance() && audit.progress.turns < MOST_TURNS);
    return audit.report();
  }) as [AuditReport, AuditReport];
  const faults = [
    ...faultsIn(program, whole, truth),
    ...faultsIn(program, chosen, truth).map((fault) => `chosen moves: ${fault}`),
  ];
  return { faults, report: whole, canWin: truth.fewest !== undefined };
}
