import { blocksOf, isJunction, topicsOf } from '../../compiler/analysis/characters/rows';
import type { Model, StorySymbol } from '../../compiler/analysis/model';
import type { NodeSpec } from '../../compiler/syntax/print';
import { closest, type Node, textsOf } from '../../compiler/syntax/tree';
import { capitalize, keyFrom } from '../../compiler/text/names';
import { Draft, refuse } from '../drafting';
import { blockOf } from '../entities';
import { gesture } from '../finishing';
import { type FlowPlace, isRefusalStep, stepAt } from '../flow/places';
import { flowOf, linesOfStep } from '../flow/reading';
import { writeFlows } from '../flow/writing';
import type { Gesture } from '../gesture';
import { insertLine, textInsertion, textToStandIn } from '../inserting';
import { completeLine } from '../new-line';
import { speakerAround, talkRowOf, wordingOf } from '../talk/speakers';
import { addStep } from './add-step';
import { performNow } from './together';

export interface Rejoining extends FlowPlace {
  /** One of the same person's questions, or a step of another of their rows. */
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

/** Moves the end of a row into a new junction, and gives the line that leads there. */
function shareLines(draft: Draft, person: StorySymbol, holder: Node, from: number): NodeSpec {
  const [spelling, { written }] = [junctionName(draft.model, person), blockOf(draft.model, person.name)];
  const phrase = keyFrom(`${person.name} has no answer`);
  const row: NodeSpec = {
    form: 'topic',
    holes: { spellings: [spelling] },
    children: [{ form: 'refuse', holes: { phrase } }],
  };
  const table: NodeSpec = { form: 'define-topics', holes: { person: written }, children: [row] };
  const [parent] = blocksOf(draft.model, person, 'define-topics');
  const text = `${capitalize(written)} has nothing to say about that.`;
  const reply = completeLine(draft, { spec: { form: 'refuse', holes: { phrase } }, text }).phrase;
  insertLine(draft, parent ? row : table, parent ? { parent } : { after: person.node }, reply);

  const [source, junction] = [
    draft.current(holder),
    topicsOf(draft.model, draft.model.symbols.get(person.key)).find(
      ({ holes }) => textsOf(holes.spellings)[0] === spelling,
    ),
  ];
  if (!junction) return refuse('There is no place for the steps that the two would share.');
  const [flow, refusal] = [flowOf(draft.story, source), flowOf(draft.story, junction)];
  const spec: NodeSpec = { form: 'deflect', holes: { spelling } };
  const shared = flow
    .slice(from)
    .flatMap(linesOfStep)
    .map((line) => textToStandIn(draft, line, junction));
  const { change } = textInsertion(draft, junction, 'phrase', shared.join('\n'), refusal.length);
  writeFlows(
    draft,
    [{ holder: source, before: flow, after: [...flow.slice(0, from), { kind: 'line', spec }] }],
    undefined,
    change,
  );
  return spec;
}

/** The question is put in the same words as before. */
function askAgain(draft: Draft, question: Node, place: FlowPlace): void {
  const [wording] = wordingOf(draft.story, question);
  if (wording)
    performNow(draft, addStep, { ...place, spec: { form: 'phrase', holes: { phrase: wording.holes.phrase?.text } } });
  const said = wording && closest(draft.selectedNode, 'phrase');
  const spec: NodeSpec = { form: 'then-asks', holes: { verb: 'asks', exchange: question.holes.key?.text } };
  performNow(draft, addStep, { ...(said ? { at: said, port: 'next' } : place), spec });
}

/** Leads one way through a talk on to a step of another, so that both go on alike from there. */
export const rejoin: Gesture<Rejoining> = gesture((draft, { node, at, port }) => {
  const person = speakerAround(draft.model, node);
  if (!person || !talkRowOf(at) || speakerAround(draft.model, at) !== person)
    return refuse('Only a greeting, topic, answer or beat of the same person can lead there.');
  if (node.form === 'define-exchange') {
    askAgain(draft, node, { at, port });
    return 'Ask a question';
  }
  const { holder, flow, step } = stepAt(draft.story, node);
  if (holder !== talkRowOf(node) || !flow.includes(step) || isRefusalStep(step))
    refuse('Ways can only join outside a branch. Wire this to the branch’s own card, or to one after it.');
  const from = flow.indexOf(step);
  // Of two plain topics, only the first one's line would be said.
  const mayDeflect = holder.form === 'topic' && (isJunction(holder) || !closest(at, 'topic'));
  const isWholeTopic = mayDeflect && flow.slice(0, from).every(isRefusalStep);
  const spec = isWholeTopic ? deflectionTo(holder) : shareLines(draft, person, holder, from);
  performNow(draft, addStep, { at: draft.current(at), port, spec });
  return 'Join two ways';
});
