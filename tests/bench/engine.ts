import { Audit } from '../../engine/audit/audit';
import { compile } from '../../engine/compiler/compile';
import { convert } from '../../engine/export/convert';
import type { Program } from '../../engine/compiler/program/program';
import { loadGame } from '../../engine/runtime/load';
import { Session } from '../../engine/runtime/session';
import { problemsOf } from '../../engine/export/sharpee/hints';
import type { Sources } from '../../engine/compiler/text/sources';
import { checkedFindings } from '../../engine/audit/checked';
import { finished } from '../../engine/causes/reach/reach';
import { GRID_WALK, gridStory, median, report, winnableGrid } from './stories';

/** The median of the second half of the runs, in milliseconds. The first half warms up. */
function timed(runs: number, work: () => unknown) {
  const times = Array.from({ length: runs * 2 }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return median(times.slice(runs));
}

function perTurn(program: Program, commands: readonly string[]) {
  const game = loadGame(program);
  const times = Array.from({ length: 400 }, () => {
    const session = new Session(game);
    session.start();
    const start = performance.now();
    for (const command of commands) session.send(command);
    return (performance.now() - start) / commands.length;
  });
  return median(times.slice(200));
}

function benchExport(name: string, sources: Sources | string, runs: number) {
  const check = () => problemsOf(compile(sources));
  const exportTo33 = () => convert(compile(sources), '3.3');
  report(`${name}: compile, with hints`, timed(runs, check), 'ms');
  report(`${name}: compile and export to 3.3`, timed(runs, exportTo33), 'ms');
}

function benchCheck(name: string, program: Program, runs: number) {
  report(
    `${name}: the check without search`,
    timed(runs, () => finished(checkedFindings(program))),
    'ms',
  );
}

const AUDIT_MS = 6000;

/** Returns the commands of the best run that the audit found. */
export function benchStory(name: string, sources: Sources) {
  const program = compile(sources).program!;
  report(
    `${name}: compile`,
    timed(200, () => compile(sources)),
    'ms',
  );
  benchExport(name, sources, 200);
  benchCheck(name, program, 40);
  const start = performance.now();
  const audit = new Audit(program);
  const goal = `won ${loadGame(program).maxScore}`;
  let won: number | undefined;
  while (audit.advance() && performance.now() - start < AUDIT_MS)
    if (won === undefined && audit.reached.proof(goal)) won = performance.now() - start;
  const seconds = (performance.now() - start) / 1000;
  const { best, searched } = audit.report();
  if (won !== undefined) report(`${name}: audit, to a win with every point`, won, 'ms');
  report(`${name}: audit`, searched.turns / seconds, 'turns a second');
  report(`${name}: most memory so far`, process.resourceUsage().maxRSS / 1024, 'MB');
  const commands = best.commands.length > 0 ? best.commands : ['look'];
  report(`${name}: a turn, with parsing and prose`, perTurn(program, commands), 'ms');
  return commands;
}

export function benchGrids() {
  for (const rooms of [100, 600, 1000, 5000]) {
    const text = gridStory(rooms);
    report(
      `${rooms} rooms: compile`,
      timed(rooms > 1000 ? 5 : 15, () => compile(text)),
      'ms',
    );
    if (rooms === 1000) benchExport(`${rooms} rooms`, text, 5);
    if (rooms === 1000) benchCheck(`${rooms} rooms, with a win`, compile(winnableGrid(rooms)).program!, 3);
    report(`${rooms} rooms: a turn`, perTurn(compile(text).program!, [...GRID_WALK, ...GRID_WALK]), 'ms');
  }
}
