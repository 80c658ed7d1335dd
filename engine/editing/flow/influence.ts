import type { Model, StorySymbol } from '../../compiler/analysis/model';
import { entityNamed, ownerOf } from '../../compiler/analysis/symbols';
import type { HoleValue, NodeSpec } from '../../compiler/syntax/print';
import type { Node } from '../../compiler/syntax/tree';
import { foldName } from '../../compiler/text/names';
import { formHasRole, type FormId, FORMS } from '../../language/forms';
import { isOneOf, STATE_ADJECTIVES } from '../../language/words';
import { testsOf } from '../logic';

const lastWord = (value: HoleValue): string => foldName(String(value)).replace(/.* /, '');
const among = (form: FormId, ...forms: FormId[]): boolean => forms.includes(form);

/** The entity that a name means in the rule at hand, where that is known. */
type Resolve = (name: HoleValue) => StorySymbol | undefined;

function areDifferentThings(resolve: Resolve, one: HoleValue, other: HoleValue): boolean {
  const [first, second] = [one, other].map(resolve);
  return first !== undefined && second !== undefined && first !== second;
}

/** Whether it asks about a state or a field of the story's own, which no movement touches. */
function isOwnState({ form, holes = {} }: NodeSpec): boolean {
  const word = String(holes.value);
  return form === 'is' && !/ |^(it|dark)$/.test(word) && !isOneOf(STATE_ADJECTIVES, word);
}

function mayChangeTest(model: Model, resolve: Resolve, { form, holes = {} }: NodeSpec, test: NodeSpec): boolean {
  const asked = test.holes ?? {};
  if (among(test.form, 'is-a', 'client-has', 'turn-come', 'step-done')) return false;
  // These run other rules, which could do anything.
  const mayMovePerson = form === 'move' && resolve(holes.thing)?.index === model.draft.player;
  if (among(form, 'act', 'change-player') || mayMovePerson || holes.thing === 'the player') return true;
  const isIndirect = among(test.form, 'named', 'quantified', 'is-any');
  if (form === 'award') return isIndirect || FORMS[test.form].needs === 'scoring';
  if (form === 'change-mood') return isIndirect || among(test.form, 'is', 'in-mood');
  if (form === 'change-feeling') return isIndirect || test.form === 'has-feeling';
  if (form === 'deflect' || form === 'leave') return true;
  if (form === 'timer') return isIndirect || among(test.form, 'timer-has', 'is');
  if (form === 'dress' || formHasRole(form, 'relocation')) return test.form !== 'compare' && !isOwnState(test);
  if (!formHasRole(form, 'assignment')) return false;
  if (isIndirect) return true;
  if (form !== 'change') {
    const written = lastWord(holes.counter ?? holes.target);
    return Object.values(asked).some((value) => lastWord(value) === written);
  }
  if (isOwnState(test)) return !areDifferentThings(resolve, holes.target, asked.subject);
  return among(test.form, 'is', 'can', 'is-here');
}

/** Whether a condition could answer otherwise once a statement has run. Where that is not clear, it could. */
export function mayChange(model: Model, at: Node, statement: NodeSpec, condition: NodeSpec): boolean {
  const owner = ownerOf(model, at);
  const it = owner?.kind === 'entity' ? owner : undefined;
  const resolve: Resolve = (name) => (name === 'it' ? it : entityNamed(model, String(name)));
  return testsOf(condition).some((test) => test.form === 'chance' || mayChangeTest(model, resolve, statement, test));
}
