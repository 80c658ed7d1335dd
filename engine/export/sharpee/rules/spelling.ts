import { COMPARISONS, OPPOSITE_COMPARISONS } from '../../../language/words';
import { listIn } from '../../../compiler/analysis/analysis';
import { holesOf } from '../../../compiler/syntax/placing';
import { printHead } from '../../../compiler/syntax/print';
import { hasHole, hasRole, type Hole, isUnplayed, type Node, type ValidNode } from '../../../compiler/syntax/tree';
import { type Change, insert, replace } from '../../../compiler/text/change';
import { splitArticle, toKey } from '../../../compiler/text/names';
import { textOf } from '../../../compiler/text/sources';
import { droppedWith, replacing } from '../edits';
import { validAs } from '../nodes';
import { type Finding, findingsAmong, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';

/** Lines that mean the same in a spelling that Sharpee takes. Gestures write that spelling too. */

const placeBeforeWord: SharpeeRule = {
  code: 'sharpee-place-brackets',
  inSharpee: 'refused',
  until: '3.6',
  find: (view) => {
    const byLine = new Map<Node, Node[]>();
    for (const test of view.find('is-in')) {
      const { file, end } = test.span;
      if (/^[^\S\n]+\p{L}/u.test(textOf(view.sources, file).slice(end, end + 80)))
        listIn(byLine, droppedWith(test)).push(test);
    }
    return findingsAmong(byLine.values(), (tests) => {
      const change = (): Change =>
        tests.flatMap(({ span: { file, start, end } }) => [insert(file, start, '('), insert(file, end, ')')]);
      return (
        tests[0] && {
          node: tests[0],
          problem: 'Sharpee reads the name of a place to the end of the condition.',
          repair: { does: 'adds brackets', change },
        }
      );
    });
  },
};

/** The refusal that a requirement amounts to. */
function asRefusal(view: StoryView, must: ValidNode<'must'>, test: Node): string {
  const opposite = printHead({ form: test.form, holes: { ...holesOf(view, test), not: 'not' } }, view.dialect);
  return `refuse when ${opposite}: ${must.holes.phrase.text}`;
}

function inspectRequirement(view: StoryView, node: ValidNode<'must'>): Finding | undefined {
  const test = node.holes.condition.node;
  if (isUnplayed(test)) return undefined;
  if (test.form === 'is-here' || test.form === 'compare')
    return {
      node,
      problem: `Sharpee has no “must be ${test.form === 'compare' ? test.holes.comparison.text : 'here'}”.`,
      repair: replacing('writes “refuse when”', node, asRefusal(view, node, test)),
    };
  if (!hasHole(test, 'subject')) return undefined;
  const { subject } = test.holes;
  return /^(the|its?)( |$)/.test(subject.text)
    ? undefined
    : {
        node,
        problem: 'In Sharpee a “must” line begins with “the”, “it” or “its”.',
        repair: replacing('adds “the”', subject, `the ${splitArticle(subject.text).bare}`),
      };
}

const requirements: SharpeeRule = {
  code: 'sharpee-must',
  inSharpee: 'refused',
  find: (view) => findingsAmong(view.find('must'), (node) => inspectRequirement(view, node)),
};

const negatedComparisons: SharpeeRule = {
  code: 'sharpee-refuse-not',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(view.find('compare'), (node) => {
      const comparison = COMPARISONS.find((words) => words === node.holes.comparison.text);
      if (!comparison || !node.holes.not || !isWholeRefusal(node)) return undefined;
      const opposite = OPPOSITE_COMPARISONS[comparison];
      const test = `${node.holes.counter.text} is ${opposite} ${node.holes.amount.text}`;
      return {
        node,
        problem: 'Sharpee refuses “refuse when” with a comparison that is negated.',
        repair: replacing(`writes “${opposite}”`, node, test),
      };
    }),
};

function nameIn(line: ValidNode<'placement' | 'setting' | 'when-action'>): Hole {
  if (line.form === 'placement') return line.holes.holder;
  return line.form === 'setting' ? line.holes.value : line.holes.target;
}

const articles: SharpeeRule = {
  code: 'sharpee-article',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(view.find('placement', 'setting', 'when-action'), (node) => {
      const name = nameIn(node);
      const isThing = node.form !== 'setting' || view.symbolsIn(node, node.holes.value, 'entity').length > 0;
      return (
        isThing &&
        node.parent?.form !== 'emit' &&
        !name.text.startsWith('[') &&
        !splitArticle(name.text).article && {
          node,
          problem: 'Sharpee needs an article before this name.',
          repair: replacing('adds “the”', name, `the ${name.text}`),
        }
      );
    }),
};

const wordValues: SharpeeRule = {
  code: 'sharpee-field-word',
  inSharpee: 'refused',
  until: '3.3',
  find: (view) =>
    findingsAmong(view.find('set', 'is'), (node) => {
      const { value } = node.holes;
      const [field] = view.symbolsIn(node, node.form === 'set' ? node.holes.target : node.holes.subject, 'field');
      const holes = field?.node.form === 'data-field' ? field.node.holes : undefined;
      const takesWord = holes?.options !== undefined || holes?.type?.text === 'name';
      return (
        takesWord &&
        /^\p{L}[\p{L}\p{N}_-]*$/u.test(view.text(value)) &&
        view.subjectIn(node, value).kind === 'other' && {
          node,
          problem: 'Sharpee reads a bare word here as a thing or a state, not as a field’s value.',
          repair: replacing('puts it in quotes', value, `"${value.text}"`),
        }
      );
    }),
};

const oneTurn: SharpeeRule = {
  code: 'sharpee-turns',
  inSharpee: 'refused',
  find: (view) =>
    findingsAmong(view.find('later'), (node) => {
      const { head } = node;
      return (
        /\sturn\s/.test(view.text({ span: head })) && {
          node,
          problem: 'Sharpee takes only “turns later”, even after 1.',
          repair: replacing('writes that', { span: head }, `${node.holes.turns.text} turns later`),
        }
      );
    }),
};

/** Whether a test is the whole condition of a refusal, which may not begin with `not`. */
function isWholeRefusal(test: Node): boolean {
  return hasRole(test.parent, 'refusal');
}

export const storyAsSubject: SharpeeRule = {
  code: 'sharpee-story-subject',
  inSharpee: 'refused',
  until: '3.6',
  find: (view) =>
    findingsAmong(view.find('is'), (node) => {
      const { subject } = node.holes;
      if (view.subjectIn(node, subject, subject.text.replace(/['’]s state$/, '')).kind !== 'story') return undefined;
      const state = node.holes.value.text;
      const must = validAs(node.parent, 'must');
      const isNegated = must !== undefined || node.holes.not !== undefined;
      return {
        node,
        problem: 'In Chord 3.3 the story’s state is tested by its name alone.',
        repair: {
          does: 'writes it so',
          change: (additions) => {
            if (!isNegated) return [replace(node.span, state)];
            if (!isWholeRefusal(node)) return [replace(node.span, `not ${state}`)];
            const name = additions.condition(toKey(`not ${state}`), `not ${state}`);
            return [
              must ? replace(must.span, `refuse when ${name}: ${must.holes.phrase.text}`) : replace(node.span, name),
            ];
          },
        },
      };
    }),
};

/** Nothing where the line is already as Chord 4 has it. */
function inChord4(view: StoryView, node: ValidNode<'exit' | 'hearing' | 'placement'>): string | undefined {
  if (node.form === 'placement') {
    const { relation, holder, also } = node.holes;
    if (!also || /\band\b/.test(view.text(also))) return undefined;
    const places = [holder, ...also.items].map((place) => view.text(place));
    return `${relation.text} ${places.slice(0, -1).join(', ')} and ${places.at(-1)}`;
  }
  const isOdd =
    node.form === 'exit'
      ? node.holes.while && node.holes.oneWay && node.holes.while.span.start < node.holes.oneWay.span.start
      : !/^after\s+hearing\s+(the|an?)\s/.test(view.text(node));
  return isOdd ? printHead({ form: node.form, holes: holesOf(view, node) }, view.dialect) : undefined;
}

const chord4Wording: SharpeeRule = {
  code: 'sharpee-wording',
  inSharpee: 'refused',
  from: '4.1',
  find: (view) =>
    findingsAmong(view.find('exit', 'hearing', 'placement'), (node) => {
      const line = inChord4(view, node);
      return (
        line !== undefined && {
          node,
          problem: 'Sharpee words this line another way.',
          repair: replacing(`writes “${line}”`, { span: node.head }, line),
        }
      );
    }),
};

export const SPELLING_RULES: readonly SharpeeRule[] = [
  storyAsSubject,
  requirements,
  negatedComparisons,
  placeBeforeWord,
  articles,
  wordValues,
  oneTurn,
  chord4Wording,
];
