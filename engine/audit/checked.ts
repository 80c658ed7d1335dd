import { Invariants } from '../causes/invariants';
import { NO_WIN } from '../causes/words';
import type { Program } from '../compiler/program/program';
import { loadGame } from '../runtime/load';
import { checkOf } from './check';
import { endingsOf, goalsOf, OUT_OF_REACH } from './goals';
import type { Finding } from './report';

/** What the check alone finds, as after every edit. A story with no `win` is taken to be unfinished, and not broken. */
export function* checkedFindings(program: Program): Generator<void, Finding[]> {
  const game = loadGame(program);
  const check = yield* checkOf(new Invariants(game));
  if (!check) return [];
  const win = endingsOf(game).find(({ kind }) => kind === 'win');
  const findings: Finding[] = [];
  if (win && check.rulesOut('win'))
    findings.push({
      code: 'unwinnable',
      message: 'The story cannot be won.',
      site: win.site,
      because: check.because('win'),
    });
  if (!win && endingsOf(game).length + program.scores.length > 0)
    findings.push({ code: 'no-win', message: '', because: [{ message: NO_WIN }] });
  for (const { kind, name, site } of goalsOf(game)) {
    if (!check.rulesOut(site)) continue;
    findings.push({
      code: OUT_OF_REACH[kind].code,
      message: OUT_OF_REACH[kind].says(name),
      site,
      because: check.because(site),
    });
    yield;
  }
  return findings;
}
