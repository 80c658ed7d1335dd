import { runAudit } from '../audit/audit';
import type { Link } from '../audit/because/link';
import type { AuditReport } from '../audit/report';
import { finished } from '../causes/reach/reach';
import { chartOf } from '../chart/chart';
import { listingOf, type Puzzle } from '../chart/listing';
import { checkWholeNumber, GREATEST_SEED, LEAST_SEED } from './numbers';
import { internalsOf, type Place, placeOf, placeOfNode, type Story, type StoryInternals } from './story';

export interface AuditProgress {
  readonly states: number;
  readonly turns: number;
}

export interface AuditOptions {
  /** The result's commands do what they claim with its `seed`. Left out, that is 1, or another if only other dice win. */
  readonly seed?: number | undefined;
  /** The percents of the best score that earn one, two and three stars. A route earns three. */
  readonly thresholds?: readonly [number, number, number];
  /** The `key` of each dead end, and each step that can be missed, that is meant. */
  readonly meant?: readonly string[];
  /** Wires of the chart to check, as the side file has them: `after` must not happen until one of `before` has. */
  readonly promises?: readonly { readonly before: readonly string[]; readonly after: string }[];
  /** Asked many times a second. Without it, a search that has not finished stops after four million turns. */
  readonly shouldStop?: (progress: AuditProgress) => boolean;
}

/** One sentence of a cause, and the line that it is about. */
export interface AuditLink extends Place {
  readonly message: string;
}

type Caused<Item> = Omit<Item, 'because'> & { readonly because?: readonly AuditLink[] };
type Placed<Item> = Omit<Item, 'site'> & Place;
type ChartedReport = AuditReport & { readonly puzzles: readonly Puzzle[] };
type PlacedLists = 'findings' | 'endings' | 'reach' | 'puzzles';

/** As `fretboard audit --json` prints it. */
export type AuditResult = Omit<AuditReport, PlacedLists | 'win' | 'stuck' | 'obstacles'> & {
  readonly [List in PlacedLists]: readonly Placed<Caused<ChartedReport[List][number]>>[];
} & {
  readonly win: Caused<AuditReport['win']>;
  readonly stuck: Caused<AuditReport['stuck']>;
  readonly obstacles: readonly AuditLink[];
};

const DEFAULT_TURNS = 4_000_000;
/** A story with more entities than this is given no chart, which would take much of an audit's time and memory. */
const MOST_CHARTED = 1000;

/** Where a finding about the whole story is shown. */
function headerPlace(story: StoryInternals): Place {
  const { model, sources } = story.compilation;
  return model.header ? placeOfNode(story, model.header) : { file: sources.main, line: 1 };
}

/** `pathOf` gives the name by which each file is to be shown. */
export function resultOf(
  story: StoryInternals,
  report: ChartedReport,
  pathOf = (file: string): string => file,
): AuditResult {
  const placeAt = (site: number | undefined): Place => {
    const { file, line } = placeOf(story, site) ?? headerPlace(story);
    return { file: pathOf(file), line };
  };
  const linked = (links: readonly Link[]): AuditLink[] =>
    links.map(({ message, site }) => ({ message, ...placeAt(site) }));
  const caused = <Item extends object>({
    because,
    ...rest
  }: Item & { readonly because?: readonly Link[] | undefined }): Caused<Item> =>
    ({ ...rest, ...(because && { because: linked(because) }) }) as Caused<Item>;
  const placed = <Item extends { readonly site?: number | undefined }>({
    site,
    ...rest
  }: Item): Caused<Omit<Item, 'site'>> & Place => ({ ...caused(rest), ...placeAt(site) });
  return {
    ...report,
    win: caused(report.win),
    stuck: caused(report.stuck),
    findings: report.findings.map(placed),
    endings: report.endings.map(placed),
    reach: report.reach.map(placed),
    puzzles: report.puzzles.map(placed),
    obstacles: linked(report.obstacles),
  };
}

export function reportOn({ program }: StoryInternals, options: AuditOptions): ChartedReport {
  const { seed, thresholds, meant, promises, shouldStop = ({ turns }) => turns >= DEFAULT_TURNS } = options;
  if (seed !== undefined) checkWholeNumber('seed', seed, LEAST_SEED, GREATEST_SEED);
  // It comes first, since the search takes whatever time is left.
  const chart = program.entities.length > MOST_CHARTED ? undefined : finished(chartOf(program));
  const report = runAudit(program, ({ progress }) => shouldStop(progress), { seed, thresholds, meant, promises });
  return { ...report, puzzles: chart ? listingOf(program, chart, report) : [] };
}

/** Searches a story for wins, the best score, dead ends and routes. It holds its thread until it returns. */
export function audit(story: Story | undefined, options: AuditOptions = {}): AuditResult {
  const internals = internalsOf(story);
  return resultOf(internals, reportOn(internals, options));
}
