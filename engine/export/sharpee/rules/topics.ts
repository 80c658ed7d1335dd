import type { StorySymbol } from '../../../compiler/analysis/model';
import { entityMadeBy } from '../../../compiler/analysis/symbols';
import { childrenOf, holeItems, type Node, partsOf } from '../../../compiler/syntax/tree';
import type { Change } from '../../../compiler/text/change';
import { splitArticle } from '../../../compiler/text/names';
import { quote } from '../../../compiler/text/wording';
import type { Additions } from '../additions';
import { allOf, negation } from '../condition-text';
import { drop, dropping, leavingOut, withoutItems, withOwnerNamed } from '../edits';
import { excludeEachOther } from '../exclusion';
import { isPlain, phraseIn, variantsOf } from '../phrase-facts';
import { type Finding, findingsAmong, type Repair, type SharpeeRule } from '../rule';
import { nested, type StoryView } from '../story-view';

/** Tables of topics. */

/** Each condition doubles the joined phrases that a row needs. */
const MOST_CONDITIONS = 3;

function folded(spelling: string): string {
  return splitArticle(spelling.trim().toLowerCase()).bare.replace(/\s+/g, ' ');
}

function answerOf(row: Node): Node[] {
  return partsOf(row).filter(({ form }) => form !== 'comment');
}

function inspectTable(view: StoryView, node: Node): Finding[] {
  const rows = childrenOf(node, 'topic');
  if (rows.length === 0)
    return [{ node, problem: 'Sharpee refuses a table with no topics.', repair: leavingOut(view, node) }];
  return findingsAmong(
    rows,
    (row) =>
      answerOf(row).length === 0 && {
        node: row,
        problem: 'Sharpee refuses a topic with no answer.',
        repair: leavingOut(view, row),
      },
  );
}

export const topicTables: SharpeeRule = {
  code: 'sharpee-topic-table',
  inSharpee: 'refused',
  find: (view) => view.find('define-topics').flatMap((table) => inspectTable(view, table)),
};

function repeatsIn(view: StoryView, table: Node): Finding[] {
  const rows = childrenOf(table, 'topic');
  const entityOf = (row: Node): StorySymbol | undefined => view.symbolsIn(row, 'entity', 'entity')[0];
  const entities = rows.flatMap((row) => entityMadeBy(view.model, entityOf(row)?.node) ?? []);
  const names = new Set(entities.flatMap(({ name, aliases }) => [name, ...aliases].map(folded)));
  const seen = new Set<StorySymbol | string>();
  const isRepeat = (key: StorySymbol | string): boolean => seen.size === seen.add(key).size;
  return findingsAmong(rows, (node): Finding | false => {
    const entity = entityOf(node);
    if (entity)
      return (
        isRepeat(entity) && {
          node,
          problem: 'Sharpee refuses a second row about one thing.',
          repair: dropping(view, node),
        }
      );
    const spellings = holeItems(node, 'spellings').map(({ text }) => text);
    const goes = spellings.map((text) => isRepeat(folded(text)) || names.has(folded(text)));
    const gone = spellings.filter((_, at) => goes[at]);
    const isName = gone.some((text) => names.has(folded(text)));
    const isAll = gone.length === spellings.length;
    return (
      gone.length > 0 && {
        node,
        problem: isName
          ? 'Sharpee refuses a spelling that names a thing with a row of its own.'
          : 'Sharpee refuses two spellings that differ only by case or by “the”, “a” or “an”.',
        repair: {
          does: `drops ${isAll ? 'this row' : gone.map(quote).join(', ')}`,
          cost: isName || isAll ? 'lost' : undefined,
          change: () => [isAll ? drop(view, node) : withoutItems(view, node, 'spellings', (at) => goes[at] === true)],
        },
      }
    );
  });
}

export const repeatedTopics: SharpeeRule = {
  code: 'sharpee-topic-repeat',
  inSharpee: 'refused',
  find: (view) => view.find('define-topics').flatMap((table) => repeatsIn(view, table)),
};

/** A condition as one test. Sharpee cannot see that `a and b` excludes `not (a and b)`, but can if it has a name. */
function asOneTest(view: StoryView, additions: Additions, gate: Node): string {
  const isJoint = ['and', 'or', 'not'].includes(gate.form);
  return isJoint ? additions.condition('answer-applies', withOwnerNamed(view, gate)) : view.text(gate);
}

function subsetsOf<T>([first, ...rest]: readonly T[]): T[][] {
  return first === undefined ? [[]] : subsetsOf(rest).flatMap((subset) => [[first, ...subset], subset]);
}

function paragraphsOf(view: StoryView, phrases: readonly StorySymbol[]): string[] {
  const texts = phrases.flatMap(({ node }) => variantsOf(node).slice(0, 1));
  return texts.flatMap((text) => ['', ...view.linesOf(text)]).slice(1);
}

/** One statement for each way that the conditions can fall, saying all that would be said then. */
function joinedAnswers(view: StoryView, additions: Additions, statements: readonly Node[]): string[] {
  const gates = statements.map(({ holes }) => holes.when?.node && asOneTest(view, additions, holes.when.node));
  const distinct = [...new Set(gates.filter((gate) => gate !== undefined))];
  return subsetsOf(distinct).flatMap((holding) => {
    const said = statements.filter((_, at) => [undefined, ...holding].includes(gates[at]));
    const phrases = said.flatMap((statement) => phraseIn(view, statement) ?? []);
    if (!phrases[0]) return [];
    const tests = distinct.map((gate) => (holding.includes(gate) ? gate : negation(gate)));
    const name = additions.phrase(`${phrases[0].name}-whole`, paragraphsOf(view, phrases));
    return `phrase ${name}${tests.length > 0 ? ` when ${allOf(tests)}` : ''}`;
  });
}

function replaceRun(view: StoryView, run: readonly Node[], lines: readonly string[]): Change {
  const [first, last] = [run[0], run.at(-1)];
  return first && last ? [{ ...view.replaceLines(first, lines), end: last.span.end }] : [];
}

function repairAnswers(view: StoryView, row: Node, statements: readonly Node[]): Repair {
  const at = statements.map((statement) => row.children.indexOf(statement));
  const run = row.children.slice(at[0], (at.at(-1) ?? 0) + 1);
  const gates = new Set(statements.flatMap(({ holes }) => holes.when?.text ?? []));
  const canJoin = (statement: Node): boolean => {
    const phrase = phraseIn(view, statement);
    const isUsedElsewhere = phrase?.node === statement && phrase.references.some(({ node }) => node !== statement);
    return (
      !!phrase &&
      isPlain(phrase) &&
      !isUsedElsewhere &&
      phrase.owner?.kind !== 'phrasebook' &&
      !statement.holes.parameters
    );
  };
  const isSteady = ![...gates].some((gate) => gate.includes('chance'));
  if (run.length === statements.length && gates.size <= MOST_CONDITIONS && isSteady && statements.every(canJoin))
    return {
      does: 'joins them into one',
      change: (additions) => replaceRun(view, run, joinedAnswers(view, additions, statements)),
    };
  const lines = run.flatMap((statement) => view.linesOf(statement));
  return {
    does: 'cannot join these, so only the first that applies is said',
    cost: 'differs',
    // Sharpee does not look for overlapping answers inside a `select`.
    change: () => replaceRun(view, run, ['select cycling', ...nested(lines), 'end select']),
  };
}

function inspectAnswers(view: StoryView, node: Node): Finding | undefined {
  const statements = childrenOf(node, 'phrase');
  const gates = statements.map(({ holes }) => holes.when?.node);
  const overlaps = gates.some((gate, at) =>
    gates.slice(0, at).some((other) => !gate || !other || !excludeEachOther(view, gate, other)),
  );
  if (!overlaps) return undefined;
  return {
    node,
    problem: 'Sharpee says only one phrase in answer to a topic, and refuses some that could be said together.',
    repair: repairAnswers(view, node, statements),
  };
}

export const severalAnswers: SharpeeRule = {
  code: 'sharpee-topic-answers',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(view.find('topic'), (node) => node.parent?.form === 'define-topics' && inspectAnswers(view, node)),
};
