import { termsOf } from '../../compiler/analysis/entity-names';
import { symbolOf } from '../../compiler/analysis/symbols';
import type { HoleValues, NodeSpec } from '../../compiler/syntax/print';
import { childOf, childrenOf, type Node } from '../../compiler/syntax/tree';
import { spacedKey } from '../../compiler/text/names';
import { canHold } from '../../editing/can-hold';
import { settingsOf } from '../../editing/term-settings';
import type { FormId } from '../../language/forms';
import type { Field, SentencePart } from '../board';
import { skeleton } from '../controls/gaps';
import { headText } from '../naming';
import { writeCondition } from './conditions';
import type { Pen } from './pen';

/** What an entity, a trait or the story has besides its rules. */

/** A button that adds a line of some form within a block. */
export function adder(
  pen: Pen,
  block: Node,
  what: string,
  form: FormId,
  holes?: HoleValues,
  children?: readonly NodeSpec[],
): Field {
  const spec = skeleton(pen.story.model.dialect, form, holes, children);
  return pen.offer(block, `Add: ${what}`, `+ ${what}`, { control: 'add', spec });
}

function writeSettings(pen: Pen, term: Node<'trait-use'>): void {
  const trait = term.holes.trait.text;
  const isOwn = pen.story.model.symbols.has(`trait:${trait}`);
  for (const { key, type, text, words, bare, given } of settingsOf(pen.story.model, term)) {
    if (!given && !bare && !isOwn && type !== 'text') continue;
    const [label, shown] = [`${spacedKey(trait)}: ${spacedKey(key)}`, text.replace(/(^|, )the /g, '$1') || 'none'];
    const isPicked = type === 'entity' || words.length > 0;
    const field = isPicked
      ? pen.pick(term, label, shown, { control: 'setting', key }, 'world')
      : pen.field(term, label, given ? shown : '', { by: 'setting', key }, 'world');
    pen.row(label, [spacedKey(key), field], { style: 'close' });
  }
  writeCondition(pen, term, { hole: 'while', lead: `${trait} while` });
}

export function writeTraits(pen: Pen, entity: Node): void {
  const terms = termsOf(entity).filter(({ form }) => form !== 'kind' && form !== 'number-form');
  const chips = terms.map((term) => {
    const text = term.form === 'trait-use' ? spacedKey(term.holes.trait.text) : headText(pen.story, term);
    return pen.pick(term, `Trait ${text}`, text, { control: 'term' }, 'neutral');
  });
  pen.row('traits', [...chips, pen.offer(entity, 'Add a trait', '+ trait', { control: 'addTrait' })]);
  for (const term of terms) if (term.form === 'trait-use') writeSettings(pen, term);
}

/** Gives the button that starts them, where there are none. */
export function writeStates(pen: Pen, owner: Node): Field[] {
  const line = childOf(owner, 'states');
  const more = pen.offer(owner, 'Add a state', line ? '+' : '+ states', { control: 'addState' });
  if (!line) return canHold(owner, 'states') ? [more] : [];
  const states = (pen.story.model.declared.get(line) ?? []).map((state, at) =>
    pen.name(state, 'world', `State ${at + 1}`),
  );
  const parts: SentencePart[] = states.flatMap((state, at) => (at > 0 ? ['→', state] : [state]));
  pen.row('states', [...parts, more, pen.hole(line, 'reversible'), pen.remover(line, 'the states')]);
  return [];
}

/** Counters, scores and a trait's data, a row each. */
export function writeMembers(pen: Pen, owner: Node): void {
  const counters =
    owner.form === 'story' ? pen.story.model.declarations.filter(({ form }) => form === 'define-counter') : [];
  for (const line of [
    ...childrenOf(childOf(owner, 'data'), 'data-field'),
    ...childrenOf(owner, 'counter', 'score'),
    ...counters,
  ]) {
    const name = symbolOf(pen.story.model, line)?.name ?? line.form;
    const lead = line.form === 'score' || line.form === 'data-field' ? [] : ['counter'];
    pen.row(`${line.form} ${name}`, [...lead, ...pen.sentence(line), pen.remover(line, name)], {}, line);
  }
}

export function talkLink(pen: Pen, person: Node): Field {
  return pen.press(person, 'Open the talk', 'Write their talk ›', { control: 'open', view: 'talk' }, 'phrase');
}
