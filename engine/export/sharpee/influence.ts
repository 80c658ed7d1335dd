import type { Entity } from '../../compiler/program/entity';
import { anyHoles, hasRole, isForm, type Node } from '../../compiler/syntax/tree';
import { formStandsIn } from '../../language/forms';
import { nodesIn } from './edits';
import type { StoryView } from './story-view';

/** What a condition asks about, and so what could change its answer. Where that is not clear, it could. */

/** In Sharpee these leave everything where and as it was. Its other actions may do more than their rows here say. */
const IDLE_ACTIONS = [
  'examining',
  'touching',
  'smelling',
  'listening',
  'talking',
  'asking',
  'telling',
  'raising',
  'lowering',
];
const WALKS = ['going', 'entering', 'exiting', 'climbing'];

/** A condition's tests, with those of the named conditions that it asks. */
function testsIn(view: StoryView, condition: Node): Node[] {
  const nodes = new Set(nodesIn(condition));
  for (const node of nodes)
    for (const named of view.symbolsIn(node, anyHoles(node).condition, 'condition'))
      for (const inner of nodesIn(named.node)) nodes.add(inner);
  return [...nodes].filter(({ form }) => formStandsIn(form, 'condition'));
}

export function isByChance(view: StoryView, condition: Node | undefined): boolean {
  return condition !== undefined && testsIn(view, condition).some(({ form }) => form === 'chance');
}

/** Whether a test is of where things are, or of what stock actions do to them. */
function asksOfWorld(view: StoryView, test: Node): boolean {
  if (test.form !== 'is') return !isForm(test, 'named', 'compare', 'chance', 'is-a', 'client-has');
  const isField = /^its |['’]s /.test(test.holes.subject.text);
  return !isField && view.referencesIn(test, test.holes.value).length === 0;
}

export function statementMayChange(view: StoryView, statement: Node, condition: Node): boolean {
  const tests = testsIn(view, condition);
  if (hasRole(statement, 'relocation')) return tests.some((test) => asksOfWorld(view, test));
  if (!hasRole(statement, 'assignment')) return false;
  const declarationsIn = (node: Node): Node[] =>
    view.referencesIn(node).flatMap(({ symbol }) => (symbol.kind === 'entity' ? [] : symbol.node));
  const changed = declarationsIn(statement);
  return tests.some((test) => declarationsIn(test).some((declaration) => changed.includes(declaration)));
}

/** Whether a stock action on an entity could itself change the answer. */
export function actionMayChange(view: StoryView, action: string, entity: Entity, condition: Node): boolean {
  if (IDLE_ACTIONS.includes(action)) return false;
  return testsIn(view, condition).some((test) => {
    if (!asksOfWorld(view, test)) return false;
    const { subject, thing, place } = anyHoles(test);
    const parties = [subject, thing, place].flatMap((hole) => (hole ? view.subjectIn(test, hole) : []));
    if (WALKS.includes(action) || parties.length === 0) return true;
    if (test.form === 'is-in' && parties[0]?.kind === 'player') return false;
    // A holder may be the action's second noun, and then any thing may be the first.
    const isHolder = ['container', 'supporter', 'person'].includes(entity.kind);
    return isHolder || parties.some((party) => !('entity' in party) || party.entity === entity);
  });
}
