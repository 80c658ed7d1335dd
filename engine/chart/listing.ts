import type { AuditReport } from '../audit/report';
import type { Site } from '../compiler/program/ids';
import type { Program } from '../compiler/program/program';
import { statementsOf } from '../compiler/program/walk';
import { capitalize } from '../compiler/text/names';
import { loadGame } from '../runtime/load';
import { Session } from '../runtime/session';
import type { Chart } from './chart';
import { type Milestone, milestoneInWords } from './milestones';

/** A card of the chart, as the command line and the library give it. */
export interface Puzzle {
  readonly label: string;
  readonly kind: 'thing' | 'state' | 'score' | 'win' | 'loss';
  readonly site: Site | undefined;
  /** The milestones that it needs, less those that others imply. Each stands earlier in the list. */
  readonly after: readonly number[];
  /** Where one of the audit's own runs passes it. */
  readonly commands: readonly string[] | undefined;
}

function kindOf({ kind, ending }: Milestone): Puzzle['kind'] {
  if (kind === 'ending') return ending === 'win' ? 'win' : 'loss';
  return kind === 'get' ? 'thing' : 'state';
}

function labelOf(program: Program, milestone: Milestone): string {
  const { kind, entity = -1, phrase, ending } = milestone;
  if (kind === 'get') return `Get ${program.entities[entity]?.name}`;
  return phrase ?? ending ?? capitalize(milestoneInWords(program, milestone));
}

/** Long runs are waits for a deadline, and pass nothing new. */
const [MOST_RUNS, LONGEST_RUN] = [40, 500];
const MOST_SCORES = 80;

function waysTo(
  { probed, cards }: Chart,
  { win, best, endings, reach, seed }: AuditReport,
): Map<Milestone, readonly string[]> {
  const [game, ways] = [loadGame(probed.program), new Map<Milestone, readonly string[]>()];
  const runs = [win, best, ...endings, ...reach].flatMap(({ commands }) =>
    commands && commands.length <= LONGEST_RUN ? [commands] : [],
  );
  for (const commands of runs.slice(0, MOST_RUNS)) {
    const session = new Session(game, { seed });
    session.start();
    for (const [at, command] of commands.entries()) {
      session.world.journal = [];
      session.send(command);
      for (const card of cards)
        if (at + 1 < (ways.get(card)?.length ?? Infinity) && probed.hasHappened(session.world, card))
          ways.set(card, commands.slice(0, at + 1));
    }
  }
  return ways;
}

export function listingOf(program: Program, chart: Chart, report: AuditReport): Puzzle[] {
  const [{ cards, wires }, ways] = [chart, waysTo(chart, report)];
  const milestones = cards.map((card): Puzzle => {
    const needed = wires.flatMap(({ before: [only, other], after }) =>
      after === card && only && !other ? cards.indexOf(only) : [],
    );
    return {
      label: labelOf(program, card),
      kind: kindOf(card),
      site: card.site,
      after: needed,
      commands: ways.get(card),
    };
  });
  const every = statementsOf(program).filter((one) => one.kind === 'award');
  const scores = program.scores.slice(0, MOST_SCORES).map(({ id, site }, score): Puzzle => {
    const awards = every.filter((one) => one.score === score);
    const after = cards.flatMap((card, at) =>
      awards.length > 0 && awards.every((one) => card.effects.includes(one)) ? at : [],
    );
    const label = id.replace(/^(action|trait)\./, '').replace(/^(.*)\.([^.]*)$/, '$2 · $1');
    return {
      label,
      kind: 'score',
      site,
      after: after.length === 1 ? after : [],
      commands: report.reach.find((one) => one.site === site)?.commands,
    };
  });
  return [...milestones, ...scores];
}
