import type { StorySymbol } from '../compiler/analysis/model';
import { entityMadeBy, symbolOf } from '../compiler/analysis/symbols';
import { closest, isStatement, type Node, type ValidNode } from '../compiler/syntax/tree';
import { type Change, type Edit, replace } from '../compiler/text/change';
import { pointsFor } from '../runtime/rules/progress';
import type { Conversion } from './conversion';
import type { Lowering } from './lowering';

/** Chord can test neither scores nor turns, so counters follow them. */

export const PROGRESS_TESTS = ['score-earned', 'scored', 'rank-reached', 'step-done', 'turn-come'] as const;
type ProgressTest = ValidNode<(typeof PROGRESS_TESTS)[number]>;

const MOST = 999_999;

export const totalCounter = (lowering: Lowering): string => lowering.counter('score so far', MOST);

const earnedCounter = (lowering: Lowering, { owner, name }: StorySymbol): string =>
  lowering.counter(`earned ${owner?.name ?? ''} ${name}`);

const atLeast = ({ holes }: ProgressTest, counter: string, least: number): string =>
  `${counter} is ${holes.not ? 'less than' : 'at least'} ${least}`;

/** Text is worded once the turn is over, but the details of a thing are picked as it is examined. */
function isInThingsDescription({ model }: Conversion, node: Node): boolean {
  const kind = entityMadeBy(model, node.parent)?.kind;
  return kind !== undefined && kind !== 'room';
}

/** Whether a line is asked after the turn's sequences have run. A named condition may be asked both before and after. */
function timesOf(conversion: Conversion, node: Node, seen: Set<Node> = new Set()): boolean[] {
  const named = closest(node, 'define-condition');
  if (named) {
    const uses = seen.has(named) ? [] : (symbolOf(conversion.model, named)?.references ?? []);
    return uses.flatMap((use) => timesOf(conversion, use.node, seen.add(named)));
  }
  let line = node;
  while (line.inline && line.parent) line = line.parent;
  if (line.row.tone !== 'phrase' || isStatement(line))
    return [closest(node, 'every-turn', 'define-sequence', 'define-arc') !== undefined];
  const uses = symbolOf(conversion.model, line)?.references.map((use) => use.node) ?? [];
  return (uses.length > 0 ? uses : [line]).map((use) => !isInThingsDescription(conversion, use));
}

/** The turn on which the counting sequence must have run for a test to hold. */
function dueTurn(conversion: Conversion, test: ValidNode<'turn-come'>): number {
  const times = timesOf(conversion, test);
  if (times.includes(true) && times.includes(false))
    conversion.note(
      'differs',
      `${conversion.cite(test)} is asked both during a turn and at its end, where it comes a turn early.`,
      test,
    );
  return Number(test.holes.turn.text) - Number(times.includes(false));
}

function lowerTurns(lowering: Lowering): Change {
  const tests = lowering.conversion
    .find('turn-come')
    .map((test) => [test, dueTurn(lowering.conversion, test)] as const);
  const turns = [...new Set(tests.map(([, turn]) => turn))].filter((turn) => turn > 0).sort((a, b) => a - b);
  if (tests.length === 0) return [];
  const counter = lowering.counter('turns counted', turns.at(-1) ?? 1);
  for (const [at, turn] of turns.entries())
    lowering.clock.push(`  at turn ${turn}`, `    raise ${counter} by ${turn - (turns[at - 1] ?? 0)}`);
  return tests.map(([test, turn]) => replace(test.span, atLeast(test, counter, Math.max(0, turn))));
}

function lowerTest(lowering: Lowering, test: Exclude<ProgressTest, { form: 'turn-come' }>): Edit[] {
  const { conversion } = lowering;
  const asking = (counter: string, least: number): Edit[] => [replace(test.span, atLeast(test, counter, least))];
  switch (test.form) {
    case 'scored':
      return asking(totalCounter(lowering), Number(test.holes.amount.text));
    case 'rank-reached': {
      const { draft } = conversion.model;
      const named = draft.ranks?.rungs.find(({ name }) => name.toLowerCase() === test.holes.rank.text.toLowerCase());
      return asking(totalCounter(lowering), pointsFor(draft, named?.name ?? ''));
    }
    case 'score-earned':
      return conversion
        .symbolsIn(test, test.holes.score, 'score')
        .flatMap((score) => asking(earnedCounter(lowering, score), 1));
    case 'step-done':
      return conversion
        .symbolsIn(test, test.holes.step, 'step')
        .flatMap(({ name, owner }) => asking(lowering.met(owner?.name ?? '', name), 1));
  }
}

/** An award's own `when` is asked once, since it may be of chance or of the very counters that the award raises. */
function followAward(lowering: Lowering, award: ValidNode<'award'>, score: StorySymbol, hasTotal: boolean): Change {
  const { conversion } = lowering;
  const [earned, { when }] = [earnedCounter(lowering, score), award.holes];
  const { worth = 0 } = conversion.model.draft.scores[score.index] ?? {};
  const latch = when && lowering.counter('awarding');
  const isDue = latch && `${latch} is at least 1`;
  const isNew = [`${earned} is at most 0`, isDue ?? []].flat().join(' and ');
  const raises = [
    ...(hasTotal && worth > 0 ? [`raise ${totalCounter(lowering)} by ${worth} when ${isNew}`] : []),
    `raise ${earned} by 1${isDue ? ` when ${isDue}` : ''}`,
  ];
  if (!when) return [conversion.addAfter(award, raises)];
  const awarding = conversion.textAfter(award.span, [replace(when.span, `${isDue}`)]);
  const lines = [`raise ${latch} by 1 when ${conversion.text(when)}`, awarding, ...raises, `lower ${latch} by 1`];
  return [conversion.replaceLines(award, lines)];
}

/** A topic's one statement has no room for more lines, so it is moved under its topic. */
function unfoldTopics(conversion: Conversion, isFollowed: (award: ValidNode<'award'>) => boolean): void {
  conversion.apply(
    conversion.find('award').flatMap((award) => {
      const topic = award.inline && isFollowed(award) ? award.parent : undefined;
      if (!topic) return [];
      const head = conversion.text({ span: { ...topic.head, end: award.span.start } }).trimEnd();
      const lines = [head, `  ${conversion.text(award)}`];
      return { ...conversion.replaceLines(topic, lines), end: topic.head.end };
    }),
  );
}

export function lowerProgress(lowering: Lowering): void {
  const { conversion } = lowering;
  const hasTotal =
    conversion.find('scored', 'rank-reached').length > 0 ||
    conversion.find('ask-count').some((ask) => ask.holes.what.text === 'the score');
  const scoresIn = (node: ValidNode<'award' | 'score-earned'>): StorySymbol[] =>
    conversion.symbolsIn(node, node.holes.score, 'score');
  const asked = new Set(conversion.find('score-earned').flatMap((test) => scoresIn(test).map(({ key }) => key)));
  const followedBy = (award: ValidNode<'award'>): StorySymbol[] =>
    scoresIn(award).filter(({ key }) => hasTotal || asked.has(key));
  const tests = conversion.find('score-earned', 'scored', 'rank-reached', 'step-done');
  conversion.apply([...lowerTurns(lowering), ...tests.flatMap((test) => lowerTest(lowering, test))]);
  unfoldTopics(conversion, (award) => followedBy(award).length > 0);
  conversion.apply(
    conversion
      .find('award')
      .flatMap((award) => followedBy(award).flatMap((score) => followAward(lowering, award, score, hasTotal))),
  );
}
