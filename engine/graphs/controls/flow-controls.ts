import type { Model } from '../../compiler/analysis/model';
import { entityMadeBy } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import type { NodeSpec } from '../../compiler/syntax/print';
import { childrenOf, type Node } from '../../compiler/syntax/tree';
import { canHold } from '../../editing/can-hold';
import { endOf, type FlowPlace } from '../../editing/flow/places';
import { allSteps, findStep, flowOf, type FlowStep } from '../../editing/flow/reading';
import { formsInside } from '../../editing/offers';
import { actionCalled } from '../../editing/verbs';
import { formHasRole, FORMS } from '../../language/forms';
import { inWords } from '../plain-words';
import { fill, filling } from './fill';
import { GAP, skeleton } from './gaps';
import { type Choice, type Meaning, refusing } from './meaning';
import { type Handler, ranked } from './searching';
import { newTopic } from './talk-controls';
import { actionChoices } from './words';

/** Rules, and the steps in them. */

export function placeOf(story: Compilation, node: Node, port: FlowPlace['port'] | 'end'): FlowPlace {
  return port === 'end' ? endOf(story, node) : { at: node, port };
}

const step: Handler<'step'> = (story, { node, port }, typed) =>
  canHold(node, 'phrase') || findStep(story, node)
    ? fill(story, { destination: { to: 'flow', ...placeOf(story, node, port) }, spec: GAP }, typed)
    : refusing('That cannot hold steps.');

/** Chord has no loose steps, so those after a cut go. Their words stay. */
const cutting = (steps: readonly FlowStep[]): Meaning => ({
  kind: 'remove',
  lines: steps.flatMap(({ node }) => node ?? []),
  keepsTexts: true,
});

const cutFlow: Handler<'cutFlow'> = (story, { node, port }) => {
  if (port === 'inside') return cutting(flowOf(story, node));
  const found = findStep(story, node);
  if (!found) return refusing('That step has changed.');
  const { flow, step: from } = found;
  if (port !== 'next' && from.kind === 'branch' && from[port].length > 0) return cutting(from[port]);
  const runs = [flow, ...allSteps(flow).flatMap((one) => (one.kind === 'branch' ? [one.yes, one.no] : []))];
  const run = port === 'next' ? runs.find((steps) => steps.includes(from)) : undefined;
  const rest = run?.slice(run.indexOf(from) + 1) ?? [];
  return rest.length > 0
    ? cutting(rest)
    : refusing('Both sides lead on to that card. To keep it to one side, drop it on a wire of that side.');
};

/** A stock action is answered once it has happened. The story's own has nothing to do but what its rules say. */
export function clauseFor(model: Model, action: string, children?: readonly NodeSpec[], isOwn = false): NodeSpec {
  const phase = isOwn || !actionCalled(model, action).isStock ? 'on' : 'after';
  return skeleton(model.dialect, 'clause', { action, phase }, children);
}

const USUAL_FIRST: Readonly<Record<string, readonly string[]>> = {
  room: ['entering', 'going'],
  region: ['entering', 'leaving'],
  person: ['talking', 'giving', 'showing', 'examining'],
  door: ['opening', 'unlocking'],
};

function topicChoices(story: Compilation, person: Node): Choice[] {
  const entity = entityMadeBy(story.model, person);
  if (entity?.kind !== 'person') return [];
  const meaning = filling(story, newTopic(story, person));
  return [{ label: 'When the player asks about…', keywords: 'topic talk tell', meaning }];
}

/** Chord allows an owner one plain rule for each action and phase, so choosing it again goes to that one. */
function existingRule(owner: Node, { holes = {} }: NodeSpec): Meaning | undefined {
  const node = childrenOf(owner, 'clause').find(
    (rule) =>
      rule.holes.action?.text === holes.action &&
      rule.holes.phase?.text === holes.phase &&
      !rule.holes.while &&
      !rule.holes.once,
  );
  return node && { kind: 'open', node };
}

/** What can set off a new rule of an owner. */
function ruleChoices(story: Compilation, owner: Node, typed: string): Choice[] {
  const { model } = story;
  const destination = { to: 'block', parent: owner } as const;
  const forms = formsInside(model.dialect, owner.form, owner).filter((form) => formHasRole(form, 'rule'));
  const others = forms
    .filter((form) => form !== 'clause')
    .map((form): Choice => {
      const spec =
        form === 'topic' ? { form, holes: { spellings: '' }, children: [GAP] } : skeleton(model.dialect, form);
      return {
        label: `When ${inWords(model, spec, owner)}`,
        detail: FORMS[form].help,
        keywords: FORMS[form].label,
        meaning: filling(story, { destination, spec }),
      };
    });
  const rest = ranked([...topicChoices(story, owner), ...others], typed);
  if (!forms.includes('clause')) return rest;
  const actions = actionChoices(
    model,
    typed.replace(/^(when )?(the )?player /i, '').replace(/ (it|the .*)$/i, ''),
    (action, before) =>
      existingRule(owner, clauseFor(model, action)) ??
      filling(story, {
        destination,
        spec: clauseFor(model, action, undefined, before !== undefined),
        before: before && [before],
      }),
    (verb, isBare) => `When the player ${verb}${isBare ? '' : ' it'}`,
    USUAL_FIRST[entityMadeBy(model, owner)?.kind ?? ''] ?? ['taking', 'examining'],
  );
  const known = actions.filter(({ isNew }) => !isNew);
  const few = typed.trim() === '' ? 3 : known.length;
  return [...known.slice(0, few), ...rest, ...known.slice(few), ...actions.filter(({ isNew }) => isNew)];
}

const rule: Handler<'rule'> = (story, { node }, typed) => ({
  kind: 'search',
  title: 'When',
  tone: 'rule',
  question: canHold(node, 'clause') ? 'The player does what? Type a verb' : 'When?',
  choices: ruleChoices(story, node, typed),
});

export const FLOW_CONTROLS = { step, cutFlow, rule };
