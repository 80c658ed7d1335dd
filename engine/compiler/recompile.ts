import type { Compilation } from './compilation';
import { compile, compileInSteps } from './compile';
import type { Paced } from './text/paced';
import type { Sources } from './text/sources';

/** Thrown through a rehearsed gesture at the first text that is not compiled yet. */
class Wanted extends Error {
  constructor(readonly sources: Sources) {
    super('A rehearsal needs another compilation.');
  }
}

let ready: readonly Compilation[] = [];
let isRehearsing = false;

function isSame(a: Sources, b: Sources): boolean {
  return (
    a.main === b.main &&
    a.media === b.media &&
    a.files.size === b.files.size &&
    [...a.files].every(([file, text]) => b.files.get(file) === text)
  );
}

/** As `compile`, but free for a text that was just compiled or rehearsed: a gesture checks what the store then shows. */
export function recompile(sources: Sources): Compilation {
  const known = ready.find((story) => isSame(story.sources, sources));
  if (known) return known;
  if (isRehearsing) throw new Wanted(sources);
  ready = [compile(sources)];
  return ready[0]!;
}

/** Does in steps every compile that `work` asks for, by running it again after each. It must have no effects. */
export function* rehearse<T>(work: () => T): Paced<T> {
  const made: Compilation[] = [];
  for (;;) {
    let wanted: Sources;
    try {
      [ready, isRehearsing] = [made, true];
      return work();
    } catch (error) {
      if (!(error instanceof Wanted)) throw error;
      wanted = error.sources;
    } finally {
      isRehearsing = false;
    }
    made.push(yield* compileInSteps(wanted));
  }
}
