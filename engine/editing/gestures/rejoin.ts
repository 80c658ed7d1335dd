import { blocksOf, topicsOf } from '../../compiler/analysis/characters/rows';
import type { Model, StorySymbol } from '../../compiler/analysis/model';
import type { NodeSpec } from '../../compiler/syntax/print';
import { type Node, textsOf } from '../../compiler/syntax/tree';
import { capitalize, toKey } from '../../compiler/text/names';
import { Draft, gesture, refuse } from '../drafting';
import { blockOf } from '../entities';
import { type FlowPlace, isRefusalStep, stepAt } from '../flow/places';
import { type FlowStep, linesOfStep } from '../flow/reading';
import { writeFlows } from '../flow/writing';
import type { Gesture } from '../gesture';
import { lineInsertion, reindented, textAtMargin } from '../inserting';
import { completeLine } from '../new-line';
import { speakerAround, talkRowOf } from '../talk/speakers';
import { addStep } from './add-step';
import { performNow } from './together';

export interface Rejoining extends FlowPlace {
  /** A step of another row of the same person. */
  readonly node: Node;
}

function deflectionTo({ holes: { spellings, entity } }: Node): NodeSpec {
  return { form: 'deflect', holes: entity ? { entity: entity.text } : { spelling: textsOf(spellings)[0] } };
}

function junctionName(model: Model, person: StorySymbol): string {
  const taken = topicsOf(model, person).flatMap(({ holes }) => textsOf(holes.spellings));
  let count = 1;
  while (taken.includes(`shared steps ${count}`)) count++;
  return `shared steps ${count}`;
}

/** Moves the end of a row into a junction, and gives the line that leads there. */
function shareLines(
  draft: Draft,
  person: StorySymbol,
  holder: Node,
  flow: readonly FlowStep[],
  from: number,
): NodeSpec {
  const { model } = draft;
  const [spelling, { written }] = [junctionName(model, person), blockOf(model, person.name)];
  const texts = flow
    .slice(from)
    .flatMap(linesOfStep)
    .map((line) => textAtMargin(draft, line));
  const deflection: NodeSpec = { form: 'deflect', holes: { spelling } };
  const phrase = toKey(`${person.name} has no answer`).replace(/^(?=\d)/, 'the-');
  const row: NodeSpec = {
    form: 'topic',
    holes: { spellings: [spelling] },
    children: [{ form: 'refuse', holes: { phrase } }],
  };
  const [parent] = blocksOf(model, person, 'define-topics');
  // Nothing is compiled between these two, while the lines are in neither row.
  const place = parent ? { parent } : { after: person.node };
  const { change, line } = lineInsertion(
    draft,
    parent ? row : { form: 'define-topics', holes: { person: written }, children: [row] },
    place,
  );
  const filled = {
    ...line,
    text: line.text.replace(/^([ \t]+)refuse .*$/m, (own, indent: string) =>
      [own, ...texts.map((text) => reindented(text, '', indent))].join('\n'),
    ),
  };
  const reply = completeLine(draft, {
    spec: { form: 'refuse', holes: { phrase } },
    text: `${capitalize(written)} has nothing to say about that.`,
  }).phrase;
  const after = [...flow.slice(0, from), { kind: 'line', spec: deflection } as const];
  writeFlows(draft, [{ holder, before: flow, after }], undefined, [
    ...change.map((edit) => (edit === line ? filled : edit)),
    ...reply,
  ]);
  return deflection;
}

/** Leads one way through a talk on to a step of another, so that both go on alike from there. */
export const rejoin: Gesture<Rejoining> = gesture((draft, { node, at, port }) => {
  const { holder, flow, step } = stepAt(draft.story, node);
  const person = speakerAround(draft.model, node);
  if (!person || holder !== talkRowOf(node) || !flow.includes(step) || isRefusalStep(step))
    return refuse('Ways can only join outside a branch. Wire this to the branch’s own card, or to one after it.');
  if (!talkRowOf(at) || speakerAround(draft.model, at) !== person)
    refuse('Only a row of the same person’s talk can lead there.');
  const from = flow.indexOf(step);
  const isWholeTopic = holder.form === 'topic' && flow.slice(0, from).every(isRefusalStep);
  const spec = isWholeTopic ? deflectionTo(holder) : shareLines(draft, person, holder, flow, from);
  performNow(draft, addStep, { at: draft.current(at), port, spec });
  return 'Join two ways';
});
