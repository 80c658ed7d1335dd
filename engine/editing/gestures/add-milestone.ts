import { findStockAction } from '../../actions';
import { reading } from '../../actions/reading';
import { finished } from '../../causes/reach/reach';
import { findMilestone, milestoneId } from '../../chart/milestones';
import { shortcutFor } from '../../chart/order';
import { blocksOf } from '../../compiler/analysis/characters/rows';
import { roomOf } from '../../compiler/analysis/starting-places';
import { entityNamed } from '../../compiler/analysis/symbols';
import { compile } from '../../compiler/compile';
import type { NodeSpec } from '../../compiler/syntax/print';
import type { Node } from '../../compiler/syntax/tree';
import { splitArticle } from '../../compiler/text/names';
import { startOf } from '../../compiler/text/span';
import { quote } from '../../compiler/text/wording';
import { DIRECTIONS, type Kind } from '../../language/words';
import { settleGifts } from '../chart/gifts';
import { addRule, blockAt, milestoneIn } from '../chart/lines';
import { type Draft, refuse } from '../drafting';
import { blockOf } from '../entities';
import { gesture } from '../finishing';
import { type Gesture, isRefusal } from '../gesture';
import { singleSpaced } from '../names';
import { newStoryText } from '../new-story';
import { wordsIn } from '../offers';
import { newPhraseKey } from '../phrase-keys';
import { MEND_ERRORS_FIRST } from '../refusals';
import { actionCalled, actionsOf } from '../verbs';
import { addEntity } from './add-entity';
import { addLine } from './add-line';
import { addTerm } from './add-term';
import { performNow } from './together';

/** Names are as typed. What the story lacks is made: in `room`, or for a room next to it. */
export type NewMilestone =
  | { readonly kind: 'get' | 'reach'; readonly name: string; readonly room?: string }
  | { readonly kind: 'do'; readonly name: string; readonly room?: string; readonly action: string }
  | { readonly kind: 'ask'; readonly name: string; readonly room?: string; readonly topic: string }
  | { readonly kind: 'win' | 'lose'; readonly name: string; readonly text: string };

export function idOfNew(wanted: NewMilestone): string {
  const named = { name: splitArticle(singleSpaced(wanted.name)).bare };
  if (wanted.kind === 'do') return milestoneId.act(named, wanted.action);
  if (wanted.kind === 'ask') return milestoneId.ask(named, singleSpaced(wanted.topic));
  return 'text' in wanted ? milestoneId.ending(wanted.name, wanted.kind) : milestoneId[wanted.kind](named);
}

const PLAIN_WAYS: readonly string[] = ['north', 'east', 'south', 'west'];

function addRoom(draft: Draft, name: string, beside: Node): void {
  const { exits, barriers, name: from } = blockOf(draft.model, beside).entity;
  const free = wordsIn(draft.dialect, 'direction', DIRECTIONS).filter(
    (way) => ![...exits, ...barriers].some((one) => one.direction === way),
  );
  const direction =
    free.find((way) => PLAIN_WAYS.includes(way)) ?? free[0] ?? refuse(`${quote(from)} has no free way out.`);
  performNow(draft, addEntity, { name, kind: 'room', from: { room: beside, direction } });
}

/** With no name, it is where the player starts. A new one is put next to that. */
function roomCalled(draft: Draft, name: string | undefined): Node {
  const start = (): Node => blockAt(draft.model, roomOf(draft.model, draft.model.draft.player)).node;
  if (name === undefined) return start();
  if (!entityNamed(draft.model, name)) addRoom(draft, name, start());
  return blockOf(draft.model, name).node;
}

function ensureEntity(draft: Draft, { name, room }: { name: string; room?: string }, kind: Kind, term?: string): void {
  if (entityNamed(draft.model, name)) return;
  const holder = roomCalled(draft, room);
  if (kind === 'room') return addRoom(draft, name, holder);
  performNow(draft, addEntity, { name, kind, holder });
  if (term) performNow(draft, addTerm, { entity: name, term });
}

type Doing = NewMilestone & { kind: 'do' };
type Shape = readonly [Kind, term?: string];

/** What a new thing can be made as, the least free first. */
const SHAPES: readonly Shape[] = [
  ['thing', 'scenery'],
  ['thing'],
  ['container', 'enterable'],
  ['person'],
  ['thing', 'wearable'],
];

const addAs = gesture((draft, { shape, ...wanted }: Doing & { shape: Shape }) => {
  addDoing(draft, wanted, shape);
  return 'Add a milestone';
});

/** The first that the action can be done to, as a search of a bare story shows. */
function shapeFor(draft: Draft, { action }: Doing): Shape {
  if (action === reading.name) return ['thing', 'readable'];
  const [bare, trial] = [
    compile(newStoryText('Trial', draft.dialect)),
    { kind: 'do', name: 'sample', action } as const,
  ];
  const shape = SHAPES.find((one) => {
    if (!findStockAction(action)) return true;
    const outcome = addAs(bare, { ...trial, shape: one });
    const program = isRefusal(outcome) ? undefined : outcome.story.program;
    const after = program && findMilestone(program, idOfNew(trial));
    return after && finished(shortcutFor(program, { before: [], after }, { seed: 1 })).commands;
  });
  return (
    shape ??
    refuse(
      `No rule of a new thing would ever answer ${quote(actionCalled(draft.model, action).verb)}. Use another verb, or for a place a Reach card.`,
    )
  );
}

function addDoing(draft: Draft, wanted: Doing, shape?: Shape): void {
  const { name, action } = wanted;
  if (!actionsOf(draft.model).some((known) => known.name === action))
    performNow(draft, addLine, { spec: { form: 'define-action', holes: { name: action } } });
  if (!entityNamed(draft.model, name)) ensureEntity(draft, wanted, ...(shape ?? shapeFor(draft, wanted)));
  if (findMilestone(draft.model.draft, idOfNew(wanted))) return;
  const owner = blockOf(draft.model, name).node;
  const phrase = newPhraseKey(draft.model, { form: 'phrase' }, { at: owner, action });
  addRule(draft, owner, { phase: 'on', action }, [{ form: 'phrase', holes: { phrase } }]);
}

function addTopic(draft: Draft, wanted: NewMilestone & { kind: 'ask' }): void {
  if (!entityNamed(draft.model, wanted.name)) {
    ensureEntity(draft, wanted, 'person');
    settleGifts(draft, wanted.name);
  }
  if (findMilestone(draft.model.draft, idOfNew(wanted))) return;
  const { node, written, symbol } = blockOf(draft.model, wanted.name);
  const topic = singleSpaced(wanted.topic);
  const phrase = newPhraseKey(draft.model, { form: 'phrase' }, { at: node, subject: `${symbol.name} ${topic}` });
  const row: NodeSpec = {
    form: 'topic',
    holes: { spellings: [topic] },
    children: [{ form: 'phrase', holes: { phrase } }],
  };
  const [parent] = blocksOf(draft.model, symbol, 'define-topics');
  const table: NodeSpec = { form: 'define-topics', holes: { person: written }, children: [row] };
  performNow(draft, addLine, parent ? { parent, spec: row } : { after: node, spec: table });
}

/** Builds what a card of the chart stands for. An ending is only its text, until something is wired to it. */
export const addMilestone: Gesture<NewMilestone> = gesture((draft, wanted) => {
  if (!draft.story.program) refuse(MEND_ERRORS_FIRST);
  if (wanted.kind === 'do') addDoing(draft, wanted);
  else if (wanted.kind === 'ask') addTopic(draft, wanted);
  else if ('text' in wanted)
    performNow(draft, addLine, { spec: { form: 'define-phrase', holes: { key: wanted.name } }, text: wanted.text });
  else ensureEntity(draft, wanted, wanted.kind === 'reach' ? 'room' : 'thing');
  if (!draft.story.program) return 'Add a milestone';
  if (!findMilestone(draft.model.draft, idOfNew(wanted)))
    refuse(`${quote(wanted.name)} is not something that the player can ${wanted.kind}.`);
  const line = draft.model.sites[milestoneIn(draft, idOfNew(wanted)).site];
  draft.selected = line && startOf(line.head);
  return 'Add a milestone';
});
