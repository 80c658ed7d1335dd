import type { Finding, OrderVerdict } from '../audit/report';
import type { Program } from '../compiler/program/program';
import { quote } from '../compiler/text/wording';
import { type Dependency, dependencyOf } from './chart';
import { findMilestone } from './milestones';
import { Needs } from './needs';
import { type Shortcut, shortcutFor, shortcutInWords, type ShortcutOptions } from './order';
import { nameInId, type Promised } from './plan';

const VERDICTS = { found: 'broken', impossible: 'holds', unknown: 'unknown' } as const;
/** Each search has tables of its own, so only so many run at once. */
const MOST_SEARCHES = 3;

export function droppedInWords(program: Program, { before, after }: Promised): string {
  const gone = [...before, after].find((id) => !findMilestone(program, id)) ?? after;
  return `A wire to ${quote(nameInId(after))} was dropped, since its milestone ${quote(nameInId(gone))} is no longer in the story.`;
}

/** Holds a story to the wires that its designer has drawn: by the model where that is enough, and otherwise by search. */
export class OrderCheck {
  turns = 0;
  private readonly wanted: ReadonlyMap<Promised, Dependency | undefined>;
  private readonly answers = new Map<Promised, Shortcut>();
  private readonly work: Generator<void, void>;

  constructor(
    private readonly program: Program,
    promises: readonly Promised[],
    private readonly options: ShortcutOptions,
  ) {
    this.wanted = new Map(promises.map((promise) => [promise, dependencyOf(program, promise)]));
    this.work = this.check();
  }

  /** Does a little more, and says whether there is more to do. */
  advance(): boolean {
    return !this.work.next().done;
  }

  private *check(): Generator<void, void> {
    const { program, answers } = this;
    const asked = [...this.wanted].flatMap(([promise, wanted]) => (wanted ? { promise, ...wanted } : []));
    if (asked.length === 0) return;
    const needs = yield* Needs.of(program, [...new Set(asked.flatMap(({ before, after }) => [...before, after]))]);
    const blocked = yield* needs.blockedBy(
      asked.map(({ before }) => before),
      asked.map(({ after }) => after),
    );
    for (const [at, { promise, before, after }] of asked.entries())
      if (blocked[at]?.includes(at) || needs.because(after) || before.some((one) => needs.isGiven(one)))
        answers.set(promise, { verdict: 'impossible' });
    const open = asked.filter(({ promise }) => !answers.has(promise));
    const searches = open.map((wanted) => ({ ...wanted, turns: 0, work: shortcutFor(program, wanted, this.options) }));
    while (searches.length > 0)
      for (const search of searches.slice(0, MOST_SEARCHES)) {
        const step = search.work.next();
        if (step.done) {
          answers.set(search.promise, step.value);
          searches.splice(searches.indexOf(search), 1);
        } else [this.turns, search.turns] = [this.turns + step.value - search.turns, step.value];
        yield;
      }
  }

  get verdicts(): OrderVerdict[] {
    return [...this.wanted].map(([promise, wanted]) => {
      const { verdict = 'unknown', ...way } = this.answers.get(promise) ?? {};
      return { ...promise, ...way, verdict: wanted ? VERDICTS[verdict] : 'dropped' };
    });
  }

  get findings(): Finding[] {
    return [...this.wanted].flatMap(([promise, wanted]): Finding[] => {
      if (!wanted) return [{ code: 'promise-dropped', message: droppedInWords(this.program, promise) }];
      const { commands, seed } = this.answers.get(promise) ?? {};
      const message = shortcutInWords(this.program, wanted);
      return commands ? [{ code: 'order-broken', message, site: wanted.after.site, commands, seed }] : [];
    });
  }
}
