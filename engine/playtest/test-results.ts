import type { QueryContext, ValidRevision } from '../service/context';
import { originalLines } from './original-lines';
import { CAUSES, recordLine, runTestsByCard, type TestReport } from './testing';
import { cardKeys, type TestCard, type TestTree } from './tree';

// Cards cross as JSON text. They keep whatever fields a file gave them, and one could be mistaken for a reference.

export interface ShownFailure {
  /** The card's key. */
  readonly key: string;
  readonly command: string | undefined;
  /** How many of its line's commands lead up to it and include it. */
  readonly step: number;
  readonly misses: readonly { readonly message: string; readonly cause: string }[];
  readonly said: string;
  /** The card as it would be recorded now, without its branches. */
  readonly accepted: string;
}

export interface ShownLine {
  /** The key of its first card that no other line has. */
  readonly key: string;
  readonly name: string;
  readonly commands: readonly string[];
  readonly failures: readonly ShownFailure[];
}

export interface TestResults extends Omit<TestReport, 'lines'> {
  /** The valid revision that was tested, and that the sites belong to. */
  readonly revision: number;
  readonly seed: number;
  readonly lines: readonly ShownLine[];
}

function resultsOf(report: TestReport, tree: TestTree, revision: number): TestResults {
  const keys = cardKeys(tree);
  const keyOf = (card: TestCard): string => {
    const key = keys.get(card);
    if (key === undefined) throw new RangeError('The report is of other tests.');
    return key;
  };
  const lines = report.lines.map(({ name, first, commands, failures }) => ({
    key: keyOf(first),
    name,
    commands,
    failures: failures.map((failure) => ({
      key: keyOf(failure.card),
      command: failure.card.command,
      step: failure.commands.length,
      misses: failure.misses.map(({ message, cause }) => ({ message, cause: CAUSES[cause] })),
      said: failure.said,
      accepted: JSON.stringify({ ...failure.accepted, branches: undefined }),
    })),
  }));
  return { ...report, lines, revision, seed: tree.seed };
}

/** Typing that leaves the text broken asks again, but changes nothing that is tested. */
const lastRuns = new WeakMap<ValidRevision, { readonly json: string; readonly results: TestResults }>();

/** Gives nothing if the story has never been valid, or changed during the run. */
export async function testResults(
  { lastValid, giveWay }: QueryContext,
  { json }: { readonly json: string },
): Promise<TestResults | undefined> {
  if (!lastValid) return undefined;
  const known = lastRuns.get(lastValid);
  if (known?.json === json) return known.results;
  const tree: TestTree = JSON.parse(json);
  const run = runTestsByCard(lastValid.program, lastValid.sources, tree);
  let step = run.next();
  for (; !step.done; step = run.next()) if (!(await giveWay())) return undefined;
  const results = resultsOf(step.value, tree, lastValid.revision);
  lastRuns.set(lastValid, { json, results });
  return results;
}

/** The cards that record some commands. They are of the original, whatever language is being played. */
export function recordedCards(
  { lastValid, translated }: QueryContext,
  { commands, seed }: { readonly commands: readonly string[]; readonly seed: number },
): string | undefined {
  if (!lastValid) return undefined;
  const [{ program }, played] = [lastValid, translated()?.program];
  return JSON.stringify(recordLine(program, seed, played ? originalLines(program, played, seed, commands) : commands));
}
