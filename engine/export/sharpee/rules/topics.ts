import { saysOneLine } from '../../../compiler/analysis/characters/rows';
import type { StorySymbol } from '../../../compiler/analysis/model';
import { entityMadeBy } from '../../../compiler/analysis/symbols';
import { childrenOf, closest, type Node, partsOf } from '../../../compiler/syntax/tree';
import { splitArticle } from '../../../compiler/text/names';
import { encloses } from '../../../compiler/text/span';
import { quote } from '../../../compiler/text/wording';
import { drop, dropping, leavingOut, withoutItems } from '../edits';
import { textsUnder } from '../phrase-facts';
import { type Finding, findingsAmong, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';

/** Tables of topics. */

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
  const entityOf = (row: Node<'topic'>): StorySymbol | undefined => view.symbolsIn(row, row.holes.entity, 'entity')[0];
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
    const list = node.holes.spellings;
    if (!list) return false;
    const spellings = list.items.map(({ text }) => text);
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
          change: () => [isAll ? drop(view, node) : withoutItems(view, list, (at) => goes[at] === true)],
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

export const strayDeflections: SharpeeRule = {
  code: 'sharpee-deflect-target',
  inSharpee: 'refused',
  warning: 'unknown-topic',
  find: (view) => {
    const warned = view.story.diagnostics.filter(({ code }) => code === 'unknown-topic');
    return findingsAmong(
      view.find('deflect'),
      (node) =>
        warned.some(({ span }) => encloses(node.head, span)) && {
          node,
          problem: 'Sharpee refuses it.',
          repair: leavingOut(view, node),
        },
    );
  },
};

function inspectDeflection(view: StoryView, node: Node): Finding | undefined {
  const row = closest(node, 'topic');
  if (!row) return undefined;
  if (node.parent !== row) return { node, problem: 'Sharpee cannot run “deflect to” inside a block.' };
  const isAlone = textsUnder(row).length === 0 && childrenOf(row, 'deflect').every((other) => other === node);
  return isAlone || saysOneLine(view.model, row)
    ? undefined
    : { node, problem: 'Sharpee says only the first text of an answer, so the row that this leads to may go unheard.' };
}

export const deflections: SharpeeRule = {
  code: 'sharpee-deflect',
  inSharpee: 'differs',
  find: (view) => findingsAmong(view.find('deflect'), (node) => inspectDeflection(view, node)),
};
