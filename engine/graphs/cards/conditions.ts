import type { NodeSpec } from '../../compiler/syntax/print';
import type { Node } from '../../compiler/syntax/tree';
import { grouped } from '../../compiler/text/wording';
import { operandsOf, type Path, testsOf } from '../../editing/logic';
import { conditionOf } from '../../editing/requirements';
import { FORMS } from '../../language/forms';
import type { Field, SentencePart } from '../board';
import { type Phrasing, phrasingOf, questionOf } from '../plain-words';
import { labelOfHole, type Pen, toneOfHole } from './pen';

/** More than this would make a card that nobody could read. */
const MOST_TESTS = 24;

export interface ConditionLooks {
  /** For a line that has two conditions. */
  readonly hole?: string;
  /** The words before the first test. */
  readonly lead?: string;
  readonly depth?: number;
  /** A lone test is put as a question, where its wording allows that, and then has no `lead`. */
  readonly asks?: boolean;
  /** It goes on from the row above, with no rule between them. */
  readonly isClose?: boolean;
  readonly style?: 'gate';
}

interface Place {
  readonly hole?: string;
  readonly path: Path;
}

function testParts(pen: Pen, node: Node, test: NodeSpec, where: Place, phrasing?: readonly Phrasing[]): SentencePart[] {
  const { holes } = FORMS[(operandsOf(test)[0] ?? test).form];
  return (phrasing ?? phrasingOf(pen.story.model, test, node)).map(({ text, hole: name, isVerb }) => {
    if (isVerb) return pen.pick(node, 'Test', text, { control: 'test', ...where }, 'rule');
    const spec = name === undefined ? undefined : holes[name];
    if (name === undefined || !spec) return text;
    return pen.pick(node, labelOfHole(name), text, { control: 'testHole', ...where, name }, toneOfHole(spec, 'rule'));
  });
}

/** A row for each test, joined by and, or and not. A group is set further in. Says whether there is a condition. */
export function writeCondition(pen: Pen, node: Node, given: ConditionLooks = {}): boolean {
  const { hole, lead, asks, depth = 0, isClose } = given;
  const condition = node.broken ? undefined : conditionOf(pen.story, node, hole);
  if (!condition) return false;
  const count = testsOf(condition).length;
  if (count > MOST_TESTS) {
    pen.words('tests', `${grouped(count)} tests: edit them in the source`, { style: 'wrapped', depth });
    return true;
  }
  const adder = (path: Path): Field => pen.offer(node, 'Add a test', '+', { control: 'addTest', hole, path });
  const question = asks && questionOf(pen.story.model, condition, node);
  if (question) {
    pen.row('test', [...testParts(pen, node, condition, { hole, path: [] }, question), adder([])], { depth });
    return true;
  }
  const write = (part: NodeSpec, path: Path, before: SentencePart[], level: number, after: SentencePart[]): void => {
    const operands = operandsOf(part);
    const [first] = operands;
    const looks = {
      depth: level,
      style: given.style ?? (isClose || path.some(Boolean) ? ('close' as const) : undefined),
    };
    if (!first || (part.form === 'not' && operandsOf(first).length === 0))
      return void pen.row('test', [...before, ...testParts(pen, node, part, { hole, path }), ...after], looks);
    const isGroup = path.length > 0 || part.form === 'not';
    const words = { and: 'all of', or: 'any of' }[String(part.form)] ?? 'not';
    if (isGroup)
      pen.row(
        'group',
        [...before, pen.pick(node, 'Group', words, { control: 'joiner', hole, path }, 'rule'), ...after],
        looks,
      );
    operands.forEach((operand, at) => {
      const joiner = at > 0 ? [pen.pick(node, 'Joiner', part.form, { control: 'joiner', hole, path }, 'rule')] : [];
      const isLast = at === operands.length - 1 && part.form !== 'not';
      write(
        operand,
        [...path, at],
        at === 0 && !isGroup ? before : joiner,
        level + Number(isGroup),
        isLast ? [adder(path)] : [],
      );
    });
  };
  const isSingle = condition.form !== 'and' && condition.form !== 'or';
  write(condition, [], lead ? [lead] : [], depth, isSingle ? [adder([])] : []);
  return true;
}

/** A line's `while`, or else the button that gives it one. */
export function writeGate(pen: Pen, node: Node): Field | undefined {
  const lead = 'only while';
  if (!FORMS[node.form].holes.while || writeCondition(pen, node, { hole: 'while', lead })) return undefined;
  return pen.offer(node, 'Only while', `+ ${lead}…`, { control: 'addTest', hole: 'while', path: [] });
}
