import { childrenOf, childrenWith, type Node, textsOf } from '../../../compiler/syntax/tree';
import { foldTopic } from '../../../compiler/text/names';
import { encloses } from '../../../compiler/text/span';
import { INFLUENCE_MODES, INFLUENCE_RANGES, SOURCES } from '../../../language/character-words';
import { droppedWith, dropping, leavingOut } from '../edits';
import { appendTo } from '../phrase-facts';
import { type Finding, findingsAmong, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';

/** The lines of a modelled person's block. */

/** Where the compiler has warned already, its fix is the repair. */
function fixing(code: string, warning: string, does: string, cost?: 'differs'): SharpeeRule {
  const find = (view: StoryView): Finding[] => {
    const applied = new Set<string>();
    return view.story.diagnostics.flatMap(({ code: own, span, fix }) => {
      const declaration = own === warning ? view.model.declarations.find((one) => encloses(one.span, span)) : undefined;
      const node = declaration && innermost(declaration, span);
      const change = fix && 'change' in fix ? fix.change : undefined;
      if (!node || applied.size === applied.add(JSON.stringify(change ?? span)).size) return [];
      return { node, problem: 'Sharpee refuses it.', repair: change && { does, cost, change: () => change } };
    });
  };
  return { code, inSharpee: 'refused', warning, find };
}

function innermost(node: Node, span: Node['span']): Node {
  const inner = node.children.find((child) => encloses(child.span, span));
  return inner ? innermost(inner, span) : node;
}

export const WARNED_OF: readonly SharpeeRule[] = [
  fixing('sharpee-character-host', 'character-not-person', 'leaves it out'),
  fixing('sharpee-unmodelled', 'unmodelled-person', 'gives the person a mood'),
  fixing('sharpee-personality', 'unknown-personality', 'defines the word'),
  fixing('sharpee-resists-except', 'resists-except', 'leaves the exception out', 'differs'),
  fixing('sharpee-test-place', 'test-misplaced', 'mends it'),
];

export const hiddenPrompts: SharpeeRule = {
  code: 'sharpee-hide',
  inSharpee: 'refused',
  find: (view) =>
    view.find('hide-prompts').map((node) => ({
      node,
      problem: 'Sharpee lists neither choices nor topics, and has no such line.',
      repair: leavingOut(view, node),
    })),
};

function lacking(
  node: Node,
  marks: readonly string[],
  needed: readonly string[],
  usual: string,
  what: string,
): Finding | false {
  return (
    !marks.some((mark) => needed.includes(mark)) && {
      node,
      problem: `Sharpee needs ${what}.`,
      repair: {
        does: `adds “${usual}”, which changes nothing`,
        change: () => [{ ...appendTo(node, `, ${usual}`), start: node.head.end, end: node.head.end }],
      },
    }
  );
}

function missingMarks(node: Node): Finding | false {
  if (node.form === 'knows')
    return lacking(node, textsOf(node.holes.marks), SOURCES, 'witnessed', 'to be told how a topic came to be known');
  const manners = textsOf(node.holes.manners);
  const [mode, range] = [INFLUENCE_MODES, INFLUENCE_RANGES].map((words) => words.some((one) => manners.includes(one)));
  const usual = [mode ? [] : INFLUENCE_MODES[0], range ? [] : INFLUENCE_RANGES[0]].flat().join(', ');
  return usual !== '' && lacking(node, [], [], usual, 'an influence’s mode and range');
}

export const unmarkedLines: SharpeeRule = {
  code: 'sharpee-character-marks',
  inSharpee: 'refused',
  find: (view) => findingsAmong(view.find('knows', 'influence'), missingMarks),
};

/** What Sharpee allows a person only one line about. */
function subjectOf({ form, holes }: Node): string | undefined {
  if (form === 'mood' || form === 'spreads' || form === 'answers-honestly') return form;
  const about =
    form === 'temperament'
      ? (holes.state?.text ?? '')
      : (holes.toward ?? holes.topic ?? holes.fact ?? holes.influence)?.text;
  return about === undefined ? undefined : `${form} ${foldTopic(about)}`;
}

function repeatsIn(view: StoryView, block: Node): Finding[] {
  const kept = childrenOf(block, 'keeps-code').map(({ holes }) => holes.code?.text);
  const codes = view.find('define-code').filter(({ holes }) => kept.includes(holes.name.text));
  const seen = new Set(codes.flatMap(({ children }) => children.map(subjectOf)));
  return findingsAmong(childrenWith(block, 'character'), (node) => {
    const subject = subjectOf(node);
    const isRepeat = subject !== undefined && seen.size === seen.add(subject).size;
    return (
      isRepeat && { node, problem: 'Sharpee refuses a second such line.', repair: leavingOut(view, droppedWith(node)) }
    );
  });
}

export const repeatedLines: SharpeeRule = {
  code: 'sharpee-character-repeat',
  inSharpee: 'refused',
  find: (view) => (view.model.draft.cast ? view.find('create').flatMap((block) => repeatsIn(view, block)) : []),
};

export const emptyGoals: SharpeeRule = {
  code: 'sharpee-empty-goal',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(view.find('goal', 'define-fact'), (node) => {
      const isEmpty = childrenWith(node, 'goal-step').length + childrenOf(node, 'fact-values').length === 0;
      const repair = node.form === 'goal' ? leavingOut(view, node) : dropping(view, node);
      return isEmpty && { node, problem: 'Sharpee refuses it while it is empty.', repair };
    }),
};
