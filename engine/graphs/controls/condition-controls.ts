import type { Compilation } from '../../compiler/compilation';
import type { NodeSpec } from '../../compiler/syntax/print';
import type { Node } from '../../compiler/syntax/tree';
import type { SingleIntent } from '../../editing/gestures/list';
import { joined, negated, operandsOf, partAt, withPart } from '../../editing/logic';
import { conditionHoleOf, conditionOf } from '../../editing/requirements';
import { FORMS } from '../../language/forms';
import { inWords } from '../plain-words';
import type { ConditionPart } from './control';
import { fill, filling } from './fill';
import { GAP } from './gaps';
import { withHole } from './line-controls';
import { changing, type Choice, type Meaning, refusing } from './meaning';
import { type Handler, searching } from './searching';
import { testOffers } from './tests';
import { questionFor, wordChoices } from './words';

/** Conditions, built on the card test by test. */

const CHANGED = refusing('That condition has changed.');

interface Located {
  readonly part: NodeSpec | undefined;
  /** Puts another in the part's place, and asks for any gaps in it. */
  readonly becomes: (part: NodeSpec | undefined, before?: SingleIntent, notice?: string) => Meaning;
}

function locate(story: Compilation, { node, hole, path }: ConditionPart & { readonly node: Node }): Located {
  const whole = conditionOf(story, node, hole);
  return {
    part: partAt(whole, path),
    becomes(part, before, notice) {
      const spec = whole ? withPart(whole, path, part) : part;
      if (spec)
        return filling(story, {
          destination: { to: 'condition', node, hole },
          spec,
          before: before && [before],
          notice,
        });
      if (node.row.holes[hole ?? conditionHoleOf(node) ?? '']?.optional)
        return changing({ gesture: 'setCondition', node, hole });
      return node.form === 'listed-condition'
        ? { kind: 'remove', lines: [node] }
        : refusing('It needs a test. Change this one, or delete the card.');
    },
  };
}

const test: Handler<'test'> = (story, control, typed) => {
  const { part, becomes } = locate(story, control);
  if (!part) return CHANGED;
  const { model } = story;
  const choices: Choice[] = [
    {
      label: inWords(model, negated(part), control.node),
      detail: 'The opposite',
      keywords: 'not opposite',
      meaning: becomes(negated(part)),
    },
    ...(['and', 'or'] as const).map((form) => ({
      label: `${form}…`,
      detail: 'Groups this test with another',
      meaning: becomes({ form, holes: { parts: [part, GAP] } }),
    })),
    { label: 'Remove this test', keywords: 'delete', meaning: becomes(undefined) },
    ...testOffers(model, control.node, typed).map(({ spec, ...words }) => ({ ...words, meaning: becomes(spec) })),
  ];
  return searching('Condition', 'rule', 'Change it, or type another test', choices, typed);
};

const testHole: Handler<'testHole'> = (story, control, typed) => {
  const { part, becomes } = locate(story, control);
  const [{ model }, { node, name }] = [story, control];
  const inner = part && (operandsOf(part)[0] ?? part);
  const spec = inner && FORMS[inner.form].holes[name];
  if (!inner || !spec) return CHANGED;
  const choices = wordChoices(model, node, inner, name, typed, (word, before, notice) => {
    const changed = withHole(model, node, inner, name, word);
    return becomes(inner === part ? changed : negated(changed), before, notice);
  });
  return {
    kind: 'search',
    title: 'Condition',
    tone: 'rule',
    sentence: inWords(model, inner, node),
    question: questionFor(name, spec),
    choices,
  };
};

const joiner: Handler<'joiner'> = (story, control, typed) => {
  const { part, becomes } = locate(story, control);
  if (!part) return CHANGED;
  const rejoined = (['and', 'or'] as const).map((form) => ({
    label: form,
    detail: FORMS[form].help,
    meaning: becomes(joined(form, operandsOf(part))),
  }));
  const turned = {
    label: part.form === 'not' ? 'Take “not” away' : 'not',
    detail: 'The opposite of the whole group',
    meaning: becomes(negated(part)),
  };
  return searching(
    'Condition',
    'rule',
    'How do the tests combine?',
    part.form === 'not' ? [turned] : [...rejoined, turned],
    typed,
  );
};

const addTest: Handler<'addTest'> = (story, { node, hole, path }, typed) => {
  const whole = conditionOf(story, node, hole);
  const part = partAt(whole, path);
  const longer = joined(part?.form === 'or' ? 'or' : 'and', [...(part ? [part] : []), GAP]);
  const spec = (whole ? withPart(whole, path, longer) : longer) ?? GAP;
  return fill(story, { destination: { to: 'condition', node, hole }, spec }, typed);
};

export const CONDITION_CONTROLS = { test, testHole, joiner, addTest };
