import type { ConditionForm, FormId } from '../../language/forms';
import type { HoleType } from '../../language/holes';
import { isTalkBlock } from '../../compiler/analysis/characters/modelled';
import {
  childrenOf,
  closest,
  closestWith,
  declarationOf,
  hasHole,
  type Hole,
  isValid,
  type Node,
  type NodeHole,
  type ValidNode,
} from '../../compiler/syntax/tree';

/** Questions that the rules ask of a node whose form they do not know. */

export type Clause = ValidNode<'clause'>;
export type EntityBlock = ValidNode<'create'>;

/** The node, if it is an unbroken line of this form. */
export function validAs<F extends FormId>(node: Node | undefined, form: F): ValidNode<F> | undefined;
export function validAs(node: Node | undefined, form: FormId): ValidNode | undefined {
  return node?.form === form && isValid(node) ? node : undefined;
}

export function validChildren<F extends FormId>(node: Node | undefined, ...forms: readonly F[]): ValidNode<F>[];
export function validChildren(node: Node | undefined, ...forms: readonly FormId[]): ValidNode[] {
  return childrenOf(node, ...forms).filter(isValid);
}

export function whenOf(node: Node): NodeHole<ConditionForm> | undefined {
  return hasHole(node, 'when') ? node.holes.when : undefined;
}

export function whileOf(node: Node): NodeHole<ConditionForm> | undefined {
  return hasHole(node, 'while') ? node.holes.while : undefined;
}

export function phraseOf(node: Node): Hole | undefined {
  return hasHole(node, 'phrase') ? node.holes.phrase : undefined;
}

export function strategyOf(node: Node): string | undefined {
  return hasHole(node, 'strategy') ? node.holes.strategy?.text : undefined;
}

/** The name in a declaration's first line, article and all. */
export function declaredName(node: Node | undefined): string | undefined {
  return hasHole(node, 'name') ? node.holes.name?.text : undefined;
}

export function isNegated(test: Node): boolean {
  return hasHole(test, 'not') && test.holes.not !== undefined;
}

const SUBJECT_TYPES: readonly HoleType[] = ['subject', 'value', 'place', 'counter'];

/** Whether a hole can begin with a thing that is known only in play, such as `it`. */
export function takesSubject({ spec }: Hole): boolean {
  return SUBJECT_TYPES.includes(spec.type);
}

/** The rule around a statement, of those kinds that have an owner in Chord 3.3. */
export function ownedRuleAround(statement: Node): Node | undefined {
  const rule = closestWith(statement, 'rule');
  return rule && isTalkBlock(declarationOf(rule)) ? rule : closest(statement, 'clause', 'every-turn', 'topic');
}
