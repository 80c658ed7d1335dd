import { saysOneLine } from '../../../compiler/analysis/characters/rows';
import { printHead } from '../../../compiler/syntax/print';
import { anyHoles, childrenOf, closest, hasHole, hasRole, type Node } from '../../../compiler/syntax/tree';
import type { Change } from '../../../compiler/text/change';
import type { Additions } from '../additions';
import { allOf, negation } from '../condition-text';
import { leavesOf, withOwnerNamed } from '../edits';
import { excludeEachOther } from '../exclusion';
import { isByChance, statementMayChange } from '../influence';
import { phraseOf, whenOf } from '../nodes';
import { isPlain, phraseIn, textsUnder, variantsOf } from '../phrase-facts';
import { type Finding, findingsAmong, type Repair, type SharpeeRule } from '../rule';
import { nested, type StoryView } from '../story-view';
import { talkRowsIn } from './conversations';

/** Topics that answer with several texts, of which Sharpee says the first. */

/** Each condition can double the joined phrases that a row needs. */
const MOST_JOINED = 32;
const MOST_CONDITIONS = 8;

const isEnding = (statement: Node): boolean => hasRole(statement, 'ending');

function blocksOver(row: Node, { parent }: Node): Node[] {
  return parent && parent !== row ? [parent, ...blocksOver(row, parent)] : [];
}

/** Whether they lie in different branches of one `select`, or under different ordinals. */
function areOnOtherBranches(row: Node, first: Node, second: Node): boolean {
  const others = blocksOver(row, second);
  return blocksOver(row, first).some((one) =>
    others.some((other) => {
      if (one === other || one.form !== other.form) return false;
      if (one.form === 'ordinal' && other.form === 'ordinal')
        return one.holes.ordinal?.text !== other.holes.ordinal?.text;
      return one.parent === other.parent && hasRole(one, 'branch');
    }),
  );
}

function canBothBeSaid(view: StoryView, row: Node, first: Node, second: Node): boolean {
  if (areOnOtherBranches(row, first, second) || (isEnding(first) && isEnding(second))) return false;
  const [one, other] = [whenOf(first)?.node, whenOf(second)?.node];
  if (!one || !other || !excludeEachOther(view, one, other)) return true;
  const leaves = leavesOf(row);
  const [from, to] = [leaves.indexOf(first), leaves.indexOf(second)];
  return leaves.slice(Math.min(from, to), Math.max(from, to)).some((leaf) => statementMayChange(view, leaf, other));
}

/** A condition as one test. Sharpee cannot see that `a and b` excludes `not (a and b)`, but can if it has a name. */
function asOneTest(view: StoryView, additions: Additions, gate: Node): string {
  return hasRole(gate, 'connective')
    ? additions.condition('answer-applies', withOwnerNamed(view, gate))
    : view.text(gate);
}

function subsetsOf<T>([first, ...rest]: readonly T[]): T[][] {
  return first === undefined ? [[]] : subsetsOf(rest).flatMap((subset) => [[first, ...subset], subset]);
}

/** The text that a statement says, if it is always the same and can be copied. */
function fixedTextOf(view: StoryView, statement: Node): Node | undefined {
  if (!phraseOf(statement)) return variantsOf(statement)[0];
  const phrase = phraseIn(view, statement);
  const hasParameters = hasHole(statement, 'parameters') && statement.holes.parameters;
  if (!phrase || !isPlain(phrase) || phrase.owner?.kind === 'phrasebook' || hasParameters) return undefined;
  // A joined text would make no claim.
  if (anyHoles(phrase.node).fact) return undefined;
  const isUsedElsewhere = phrase.node === statement && phrase.references.some(({ node }) => node !== statement);
  return isUsedElsewhere ? undefined : variantsOf(phrase.node)[0];
}

/** A statement for each way that the tests can fall, saying all that would be said then. An ending's text is last. */
function joinedAnswers(
  view: StoryView,
  additions: Additions,
  tests: ReadonlyMap<Node, string | undefined>,
  canHappen: (said: readonly Node[]) => boolean = () => true,
): string[] {
  const distinct = [...new Set(tests.values())].filter((test) => test !== undefined);
  return subsetsOf(distinct).flatMap((holding) => {
    const reached = [...tests].flatMap(([statement, test]) => (!test || holding.includes(test) ? statement : []));
    const said = [...reached.filter((one) => !isEnding(one)), ...reached.filter(isEnding).slice(0, 1)];
    const [first] = said;
    if (!first || !canHappen(said)) return [];
    const texts = said.flatMap((statement) => fixedTextOf(view, statement) ?? []);
    const paragraphs = texts.flatMap((text) => ['', ...view.linesOf(text)]).slice(1);
    const name = additions.phrase(`${phraseOf(first)?.text ?? 'answer'}-whole`, paragraphs);
    const gate = allOf(distinct.map((test) => (holding.includes(test) ? test : negation(test))));
    return `phrase ${name}${gate && ` when ${gate}`}`;
  });
}

function replaceRun(view: StoryView, run: readonly Node[], lines: readonly string[]): Change {
  const [first, last] = [run[0], run.at(-1)];
  return first && last ? [{ ...view.replaceLines(first, lines), end: last.span.end }] : [];
}

/** Each text only notes that it was reached, and the row ends by saying all that were. */
function noteAndSay(
  view: StoryView,
  additions: Additions,
  row: Node,
  canHappen: (said: readonly Node[]) => boolean,
): Change {
  const texts = textsUnder(row);
  const flags = new Map(texts.map((text) => [text, isAlwaysSaid(row, text) ? undefined : additions.flag('answered')]));
  const tests = new Map([...flags].map(([text, flag]) => [text, flag && `${flag} is at least 1`]));
  const edits = [...flags].map(([text, flag]) => {
    const when = whenOf(text);
    const gate = when ? ` when ${view.text(when)}` : '';
    const lines = [
      ...(flag ? [`raise ${flag} by 1${gate}`] : []),
      ...(isEnding(text)
        ? [printHead({ form: text.form, holes: { when: when && tests.get(text) } }, view.dialect)]
        : []),
    ];
    return lines.length > 0 ? view.replaceLines(text, lines) : undefined;
  });
  const kept = row.children.filter((child) => !texts.includes(child) || edits[texts.indexOf(child)]);
  const change = edits.filter((edit) => edit !== undefined);
  return replaceRun(view, row.children, [
    ...[...flags.values()].flatMap((flag) => (flag ? `lower ${flag} by 1` : [])),
    ...kept.flatMap((child) => view.linesOf(child, change)),
    ...joinedAnswers(view, additions, tests, canHappen),
  ]);
}

function isAlwaysSaid(row: Node, text: Node): boolean {
  return text.parent === row && !whenOf(text);
}

function joining(view: StoryView, row: Node): Repair | undefined {
  const texts = textsUnder(row);
  if (!texts.every((text) => fixedTextOf(view, text) && !closest(text, 'each'))) return undefined;
  const does = 'joins them into one';
  const start = row.children.findIndex((child) => child === texts[0]);
  const isOneRun = texts.every(
    (text, at) => row.children[start + at] === text && !isEnding(text) && !isByChance(view, whenOf(text)?.node),
  );
  const gates = new Set(texts.flatMap((text) => whenOf(text)?.text ?? []));
  if (isOneRun && 2 ** gates.size <= MOST_JOINED)
    return {
      does,
      change: (additions) => {
        const testOf = (text: Node): string | undefined => {
          const when = whenOf(text);
          return when && asOneTest(view, additions, when.node);
        };
        const tests = new Map(texts.map((text) => [text, testOf(text)]));
        return replaceRun(view, texts, joinedAnswers(view, additions, tests));
      },
    };
  const canHappen = (said: readonly Node[]): boolean =>
    said.every((text, at) => said.slice(0, at).every((other) => canBothBeSaid(view, row, other, text)));
  const uncertain = texts.filter((text) => !isAlwaysSaid(row, text));
  if (uncertain.length > MOST_CONDITIONS || subsetsOf(uncertain).filter(canHappen).length > MOST_JOINED)
    return undefined;
  return { does, change: (additions) => noteAndSay(view, additions, row, canHappen) };
}

/** Sharpee does not look for overlapping answers inside a `select`. */
function hiding(view: StoryView, row: Node): Repair {
  const at = childrenOf(row, 'phrase').map((statement) => row.children.indexOf(statement));
  const run = row.children.slice(at[0], (at.at(-1) ?? 0) + 1);
  const lines = run.flatMap((statement) => view.linesOf(statement));
  return {
    does: 'puts them in a “select”, which it accepts',
    change: () => replaceRun(view, run, ['select cycling', ...nested(lines), 'end select']),
  };
}

function isRefused(view: StoryView, row: Node, mayHaveDefault: boolean = saysOneLine(view.model, row)): boolean {
  const gates = childrenOf(row, 'phrase').map(({ holes }) => holes.when?.node);
  // A modelled person may end with one line that has no condition.
  const hasDefault = mayHaveDefault && gates.indexOf(undefined) === gates.length - 1;
  return (hasDefault ? gates.slice(0, -1) : gates).some((gate, at) =>
    gates.slice(0, at).some((other) => !gate || !other || !excludeEachOther(view, gate, other)),
  );
}

function rowsIn(view: StoryView): Node[] {
  return view.find('topic').filter(({ parent }) => parent?.form === 'define-topics');
}

export const severalAnswers: SharpeeRule = {
  code: 'sharpee-topic-answers',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(
      rowsIn(view),
      (node) =>
        isRefused(view, node) && {
          node,
          problem: 'Sharpee says only one phrase in answer to a topic, and refuses some that could be said together.',
          repair: (saysOneLine(view.model, node) ? undefined : joining(view, node)) ?? hiding(view, node),
        },
    ),
};

export const severalLines: SharpeeRule = {
  code: 'sharpee-row-lines',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(
      talkRowsIn(view),
      (node) =>
        isRefused(view, node, true) && {
          node,
          problem: 'Sharpee refuses a row whose lines could be said together.',
          repair: hiding(view, node),
        },
    ),
};

function inspectLaterTexts(view: StoryView, node: Node): Finding | undefined {
  const texts = textsUnder(node);
  const overlaps = texts.some(
    (text, at) => closest(text, 'each') ?? texts.slice(0, at).some((other) => canBothBeSaid(view, node, other, text)),
  );
  if (!overlaps || saysOneLine(view.model, node)) return undefined;
  const repair = joining(view, node);
  if (repair && isRefused(view, node)) return undefined;
  return { node, problem: 'Of the texts that this topic reaches in one answer, Sharpee says only the first.', repair };
}

export const laterAnswers: SharpeeRule = {
  code: 'sharpee-topic-texts',
  inSharpee: 'differs',
  find: (view) => findingsAmong(rowsIn(view), (node) => inspectLaterTexts(view, node)),
};
