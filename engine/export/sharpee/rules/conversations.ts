import { isTalkBlock } from '../../../compiler/analysis/characters/modelled';
import { ownerOf } from '../../../compiler/analysis/symbols';
import { setHoles } from '../../../compiler/syntax/placing';
import { quoted } from '../../../compiler/syntax/print';
import { definiteName } from '../../../compiler/program/entity';
import {
  childOf,
  declarationOf,
  childrenOf,
  childrenWith,
  closestWith,
  isForm,
  type Node,
  statementsOf,
  textsOf,
} from '../../../compiler/syntax/tree';
import type { Change } from '../../../compiler/text/change';
import { foldTopic, splitArticle } from '../../../compiler/text/names';
import type { Additions } from '../additions';
import { drop, dropping, leavingOut } from '../edits';
import { whenOf } from '../nodes';
import { appendTo } from '../phrase-facts';
import { type Finding, findingsAmong, type Repair, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';

/** Greetings, questions, threads and initiative. */

export const talkRowsIn = (view: StoryView): Node[] =>
  view.model.declarations.filter(isTalkBlock).flatMap((block) => childrenWith(block, 'rule'));

export const pageIn = ({ story, dialect }: StoryView): Parameters<typeof setHoles>[0] => ({
  sources: story.sources,
  dialect,
});

function stockLine(view: StoryView, additions: Additions, node: Node): string {
  const [person] = view.carriersOf(view.model.topicOwners.get(declarationOf(node)));
  // The reply's verb is written for one.
  const name = person && !person.traits.plural ? definiteName(person) : 'the listener';
  return `phrase ${additions.stockReply('talk-answered', 'no-reply', name)}`;
}

export const emptyRows: SharpeeRule = {
  code: 'sharpee-empty-row',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(talkRowsIn(view), (node): Finding | false => {
      const isNeeded = isForm(node, 'answer', 'beat', 'conclusion');
      const filling: Repair = {
        does: 'gives it a stock reply',
        change: (additions) => [appendTo(node, ` ${stockLine(view, additions, node)}`)],
      };
      return (
        statementsOf(node).length === 0 && {
          node,
          problem: 'Sharpee refuses a row with nothing in it.',
          repair: isNeeded ? filling : leavingOut(view, node),
        }
      );
    }),
};

function inspectBlock(view: StoryView, node: Node): Finding | false {
  if (node.form === 'define-conversation') {
    const missing = (['beat', 'conclusion'] as const).filter((form) => !childOf(node, form));
    const change = (additions: Additions): Change => {
      const lines = missing.map((form) => `  ${form}: ${stockLine(view, additions, node)}\n`).join('');
      return node.end ? [{ ...node.end, end: node.end.start, text: lines }] : [];
    };
    return (
      missing.length > 0 && {
        node,
        problem: 'Sharpee refuses a thread without a beat and a conclusion.',
        repair: { does: 'adds what it lacks, with a stock reply', cost: 'differs', change },
      }
    );
  }
  const askers = view.model.declared.get(node)?.[0]?.references.map((reference) => reference.node) ?? [];
  const change = (): Change => [node, ...askers].map((line) => drop(view, line));
  return (
    node.children.length === 0 && {
      node,
      problem: 'Sharpee refuses it while it has no rows.',
      repair: { does: 'leaves it out', change },
    }
  );
}

export const emptyBlocks: SharpeeRule = {
  code: 'sharpee-empty-talk',
  inSharpee: 'refused',
  find: (view) => findingsAmong(view.model.declarations.filter(isTalkBlock), (node) => inspectBlock(view, node)),
};

/** What a row is for, where Sharpee allows only one such. */
function headsOf({ form, holes }: Node): string[] {
  if (form === 'greeting') return [`${holes.occasion?.text} ${holes.absence?.text}`];
  if (form === 'thread-turn' || form === 'conclusion') return [holes.moment?.text ?? form];
  return form === 'answer' ? [...textsOf(holes.spellings), ...textsOf(holes.entity)].map(foldTopic) : [];
}

function repeatsIn(view: StoryView, block: Node): Finding[] {
  const seen = new Set<string>();
  return findingsAmong(block.children, (node) => {
    const isRepeat = headsOf(node).some((head) => seen.has(head));
    for (const head of isRepeat ? [] : headsOf(node)) seen.add(head);
    return (
      isRepeat && { node, problem: 'Sharpee refuses a second row for the same thing.', repair: dropping(view, node) }
    );
  });
}

function secondBlocks(view: StoryView): Finding[] {
  const blocks = view.find('define-greetings', 'define-initiative');
  return findingsAmong(blocks, (node) => {
    const first = blocks.find(
      (other) => other.form === node.form && ownerOf(view.model, other) === ownerOf(view.model, node),
    );
    const last = first?.children.at(-1);
    const change = (): Change => [
      ...(last
        ? [
            view.addAfter(
              last,
              node.children.flatMap((row) => view.linesOf(row)),
            ),
          ]
        : []),
      drop(view, node),
    ];
    return (
      first !== node && {
        node,
        problem: 'Sharpee allows a person one such block.',
        repair: { does: 'joins it to the first', change },
      }
    );
  });
}

export const REPEATED_ROWS: readonly SharpeeRule[] = [
  { code: 'sharpee-talk-blocks', inSharpee: 'refused', find: secondBlocks },
  {
    code: 'sharpee-row-repeat',
    inSharpee: 'refused',
    find: (view) => view.model.declarations.filter(isTalkBlock).flatMap((block) => repeatsIn(view, block)),
  },
];

/** Sharpee matches a topic with its punctuation, which its parser will not take. */
export const untypeableAnswers: SharpeeRule = {
  code: 'sharpee-answer-words',
  inSharpee: 'differs',
  find: (view) =>
    findingsAmong(view.find('answer'), (node) => {
      const list = node.holes.spellings;
      const [first] = textsOf(list);
      const plain = foldTopic(first ?? '');
      if (!list || plain === '' || textsOf(list).some((text) => splitArticle(text.toLowerCase()).bare === plain))
        return false;
      const change = (): Change => [{ ...list.span, start: list.span.end, text: `, ${quoted(plain)}` }];
      return {
        node,
        problem: 'In Sharpee this answer cannot be typed as it is written.',
        repair: { does: 'adds it in plain words', change },
      };
    }),
};

function inspectMove(view: StoryView, node: Node): Finding | false {
  const row = closestWith(node, 'rule');
  if (!row) return false;
  if (node.parent !== row)
    return { node, problem: 'Sharpee cannot do this inside a block.', repair: dropping(view, node) };
  if (node.form === 'leave' && row.form === 'initiative')
    return { node, problem: 'Sharpee cannot end a talk from an initiative row.', repair: dropping(view, node) };
  if (!whenOf(node)) return false;
  const isFirst = childrenOf(row, node.form)[0] === node;
  const repair: Repair = isFirst
    ? {
        does: 'leaves the condition out',
        cost: 'differs',
        change: () => setHoles(pageIn(view), node, { when: undefined }),
      }
    : dropping(view, node);
  return { node, problem: 'In Sharpee this takes no condition.', repair };
}

export const gatedMoves: SharpeeRule = {
  code: 'sharpee-move-when',
  inSharpee: 'refused',
  find: (view) => findingsAmong(view.find('then-asks', 'leave'), (node) => inspectMove(view, node)),
};
