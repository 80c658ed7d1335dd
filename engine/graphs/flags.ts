import type { Program } from '../compiler/program/program';
import { statementsOf } from '../compiler/program/walk';
import { remembering } from '../compiler/text/remembering';

/** The names of the story's counters that go from 0 to 1 and never back. Each only says that something has happened. */
export const flagsOf: (program: Program) => ReadonlySet<string> = remembering((program: Program) => {
  const flags = new Set(program.counters.flatMap(({ name, starts, max }) => (starts === 0 && max === 1 ? name : [])));
  for (const line of flags.size > 0 ? statementsOf(program) : []) {
    const written = line.kind === 'adjust' && line.way !== 'raise' ? line.counter : line.kind === 'set' && line.target;
    if (written && written.kind === 'counter') flags.delete(written.name);
  }
  return flags;
});
