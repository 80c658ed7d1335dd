import { runAudit } from '../audit/audit';
import type { AuditReport } from '../audit/report';
import { checkWholeNumber, GREATEST_SEED, LEAST_SEED } from './numbers';
import { internalsOf, type Place, placeOf, placeOfNode, type Story, type StoryInternals } from './story';

export interface AuditProgress {
  readonly states: number;
  readonly turns: number;
}

export interface AuditOptions {
  /** Each list of commands in the result does what it claims in a game with this seed. It is 1 unless given. */
  readonly seed?: number;
  /** The percents of the best score that earn one, two and three stars. A route earns three. */
  readonly thresholds?: readonly [number, number, number];
  /** Asked many times a second. Without it, a search that has not finished stops after four million turns. */
  readonly shouldStop?: (progress: AuditProgress) => boolean;
}

type Placed<Item> = Omit<Item, 'site'> & Place;
type PlacedLists = 'findings' | 'endings' | 'reach' | 'puzzles';

/** As `fretboard audit --json` prints it. */
export type AuditResult = Omit<AuditReport, PlacedLists> & {
  readonly [List in PlacedLists]: readonly Placed<AuditReport[List][number]>[];
};

const DEFAULT_TURNS = 4_000_000;

/** Where a finding about the whole story is shown. */
function headerPlace(story: StoryInternals): Place {
  const { model, sources } = story.compilation;
  return model.header ? placeOfNode(story, model.header) : { file: sources.main, line: 1 };
}

/** Searches a story for wins, the best score, dead ends and routes. It holds its thread until it returns. */
export function audit(story: Story | undefined, options: AuditOptions = {}): AuditResult {
  const internals = internalsOf(story);
  const { seed = 1, thresholds, shouldStop = ({ turns }) => turns >= DEFAULT_TURNS } = options;
  checkWholeNumber('seed', seed, LEAST_SEED, GREATEST_SEED);
  const report = runAudit(internals.program, ({ progress }) => shouldStop(progress), { seed, thresholds });
  const placed = <Item extends { readonly site?: number | undefined }>({ site, ...rest }: Item): Placed<Item> => ({
    ...rest,
    ...(placeOf(internals, site) ?? headerPlace(internals)),
  });
  return {
    ...report,
    findings: report.findings.map(placed),
    endings: report.endings.map(placed),
    reach: report.reach.map(placed),
    puzzles: report.puzzles.map(placed),
  };
}
