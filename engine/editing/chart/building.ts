import { giving } from '../../actions/giving';
import type { Milestone } from '../../chart/milestones';
import type { Model } from '../../compiler/analysis/model';
import { holdersOf, roomOf } from '../../compiler/analysis/starting-places';
import { entityNamed } from '../../compiler/analysis/symbols';
import type { NodeSpec } from '../../compiler/syntax/print';
import { anyHoles, childrenOf, hasRole, type Node } from '../../compiler/syntax/tree';
import { keyFrom, splitArticle } from '../../compiler/text/names';
import { type Draft, refuse } from '../drafting';
import { blockOf } from '../entities';
import { addEntity } from '../gestures/add-entity';
import { addLine } from '../gestures/add-line';
import { addTerm } from '../gestures/add-term';
import { editLine } from '../gestures/edit-line';
import { lockWith } from '../gestures/lock-with';
import { placeThing } from '../gestures/place-thing';
import { setCondition } from '../gestures/set-condition';
import { performNow } from '../gestures/together';
import { conjunctsOf, joined, meaningOf, negated, operandsOf, partAt, withPart } from '../logic';
import { freeName } from '../names';
import { newPhraseKey } from '../phrase-keys';
import { conditionOf, requirement } from '../requirements';
import { ensureFlag, ensureLastingTest, ensureTest } from './facts';
import { type GateTest, gateTests } from './gates';
import { settleGifts } from './gifts';
import { actionOf, addBefore, addRefusal, addRule, blockAt, entrancesOf, milestoneIn, movesOf, nodesAt } from './lines';

/** Writes the lines of each obstacle. */

export interface Ends {
  readonly before: string;
  readonly after: string;
  /** For a trade: the person, as typed. For an alternative: the milestone that it can stand in for. */
  readonly other?: string | undefined;
  /** For a blocked way or a refusal: milestones that will do in place of `before`. */
  readonly or?: readonly string[] | undefined;
}

const roomId = (draft: Draft, id: string): number => milestoneIn(draft, id).entity ?? -1;
export const isHeld = ({ kind }: Milestone): boolean => kind === 'get';

/** The ways into a room that are not behind a door which waits for the milestone already. */
export function unlockedWays(model: Model, before: Milestone, room: Milestone): ReturnType<typeof entrancesOf> {
  const all = entrancesOf(model, room.entity ?? -1);
  const open = all.filter(({ exit }) => {
    const key = model.draft.entities[exit.door ?? -1]?.traits.lockable?.key;
    return (
      key === undefined || (isHeld(before) ? key !== before.entity : movesOf(model, key, before.rules).length === 0)
    );
  });
  return open.length > 0 ? open : all;
}

export function block(draft: Draft, { before, after, or = [] }: Ends): void {
  const tests = [before, ...or].map((id) => negated(ensureTest(draft, id)));
  const shut = joined('and', tests) ?? refuse('Nothing comes before it.');
  for (const { from, exit } of unlockedWays(draft.model, milestoneIn(draft, before), milestoneIn(draft, after))) {
    const [room, { direction }] = [blockAt(draft.model, from).node, exit];
    const node = childrenOf(room, 'barrier').find(
      ({ holes }) => holes.direction?.text === direction && holes.barrier?.text === 'blocked',
    );
    const old = node && conditionOf(draft.story, node, 'while');
    if (old && [old, ...(old.form === 'or' ? operandsOf(old) : [])].some((one) => meaningOf(one) === meaningOf(shut)))
      continue;
    if (node)
      performNow(draft, setCondition, { node, hole: 'while', condition: joined('or', old ? [old, shut] : [shut]) });
    else {
      const spec: NodeSpec = { form: 'barrier', holes: { direction, barrier: 'blocked', while: shut } };
      const phrase = newPhraseKey(draft.model, spec, { at: room });
      performNow(draft, addLine, { parent: room, spec: { ...spec, holes: { ...spec.holes, phrase } } });
    }
  }
}

/** A line that tells the player what a rule has brought. Its words are a start, for the designer to better. */
function newsOf(draft: Draft, thing: string, text: string): NodeSpec['holes'] {
  const key = freeName(draft.model, 'phrase', keyFrom(`${splitArticle(thing).bare} appears`));
  performNow(draft, addLine, { spec: { form: 'define-phrase', holes: { key } }, text });
  return { phrase: key };
}

/** The thing leaves play, and the milestone's rule brings it in once. */
function bringIn(draft: Draft, by: string, thing: string, place: string): void {
  performNow(draft, placeThing, { thing: blockOf(draft.model, thing).node });
  const when = negated(ensureFlag(draft, by).test);
  addBefore(draft, ensureFlag(draft, by).line, { form: 'move', holes: { thing, place, when } });
  // Sharpee says only one text for a topic, so that one has to tell of it.
  if (milestoneIn(draft, by).topic) return void draft.notices.push(`Have the answer tell the player of ${thing}.`);
  const news = newsOf(draft, thing, `Now you can find ${thing} in ${place}.`);
  addBefore(draft, ensureFlag(draft, by).line, { form: 'phrase', holes: { ...news, when } });
}

export function reveal(draft: Draft, { before, after }: Ends): void {
  const { entity } = milestoneIn(draft, after);
  const holder = holdersOf(draft.model, entity)[0];
  bringIn(draft, before, blockAt(draft.model, entity).written, blockAt(draft.model, holder).written);
}

export function handOver(draft: Draft, { before, after }: Ends): void {
  const [thing, room] = [milestoneIn(draft, after).entity, roomOf(draft.model, milestoneIn(draft, before).entity)];
  bringIn(draft, before, blockAt(draft.model, thing).written, blockAt(draft.model, room).written);
}

export function lockDoors(draft: Draft, { before, after }: Ends): void {
  const [first, room] = [milestoneIn(draft, before), blockAt(draft.model, roomId(draft, after))];
  const name = `${splitArticle(room.written).bare.toLowerCase()} key`;
  const key = isHeld(first)
    ? blockAt(draft.model, first.entity).written
    : `the ${freeName(draft.model, 'entity', name, ' ')}`;
  for (let at = 0; at < entrancesOf(draft.model, roomId(draft, after)).length; at++) {
    const [lock] = nodesAt(draft.model, [entrancesOf(draft.model, roomId(draft, after))[at]?.exit ?? { site: -1 }]);
    if (lock) performNow(draft, lockWith, { lock, key });
  }
  if (isHeld(first)) return;
  const where = roomOf(draft.model, milestoneIn(draft, before).entity);
  bringIn(draft, before, key, blockAt(draft.model, where ?? roomOf(draft.model, draft.model.draft.player)).written);
}

export function lockAway(draft: Draft, { before, after }: Ends): void {
  const { model } = draft;
  const [key, thing] = [before, after].map((id) => blockAt(model, milestoneIn(draft, id).entity));
  if (!key || !thing) return;
  const name = freeName(model, 'entity', 'strongbox', ' ');
  performNow(draft, addEntity, {
    name,
    kind: 'container',
    holder: blockAt(model, holdersOf(model, thing.symbol.index)[0]).node,
  });
  performNow(draft, addTerm, { entity: name, term: 'scenery' });
  performNow(draft, lockWith, { lock: blockOf(draft.model, name).node, key: key.written });
  performNow(draft, placeThing, { thing: blockOf(draft.model, thing.written).node, holder: name });
}

export function darken(draft: Draft, { before, after }: Ends): void {
  const { model } = draft;
  const light = blockAt(model, milestoneIn(draft, before).entity);
  const room = blockAt(model, roomOf(model, milestoneIn(draft, after).entity));
  if (!room.entity.traits.dark) performNow(draft, addTerm, { entity: room.written, term: 'dark' });
  if (!light.entity.traits['light-source']) performNow(draft, addTerm, { entity: light.written, term: 'light-source' });
}

export function refuseUntil(draft: Draft, { before, after, or = [] }: Ends): void {
  const tests = [before, ...or].map((id) => ensureTest(draft, id));
  const needed = joined('or', tests) ?? refuse('Nothing comes before it.');
  const milestone = milestoneIn(draft, after);
  const at = draft.model.sites[milestone.site];
  const phrase = newPhraseKey(draft.model, { form: 'must' }, { at, action: actionOf(milestone) });
  const { spec, declaration } = requirement(draft, needed, phrase);
  draft.apply(declaration);
  addRefusal(draft, after, spec);
}

/** The prize is put out and not into the player's hands, so that its own rules for taking it still run. */
export function trade(draft: Draft, { before, after, other = '' }: Ends): void {
  const [price, prize] = [before, after].map((id) => blockAt(draft.model, milestoneIn(draft, id).entity).written) as [
    string,
    string,
  ];
  const room = blockAt(draft.model, roomOf(draft.model, milestoneIn(draft, after).entity)).node;
  if (!entityNamed(draft.model, other)) performNow(draft, addEntity, { name: other, kind: 'person', holder: room });
  const { written: person, entity, symbol } = blockOf(draft.model, other);
  const place = blockAt(draft.model, roomOf(draft.model, symbol.index)).written;
  if (entity.kind !== 'person') refuse('Only a person can trade.');
  performNow(draft, placeThing, { thing: blockOf(draft.model, prize).node, holder: person });
  const news = newsOf(draft, prize, `In return, ${person} sets down ${prize}.`);
  const owner = blockOf(draft.model, price).node;
  const paid: NodeSpec = { form: 'has', holes: { subject: person, thing: price } };
  addRule(draft, owner, { action: giving.name }, [
    { form: 'move', holes: { thing: prize, place, when: paid } },
    { form: 'phrase', holes: { ...news, when: paid } },
  ]);
  settleGifts(draft, person);
}

export function endOnce(draft: Draft, { before, after }: Ends): void {
  const test = ensureLastingTest(draft, before);
  const { ending, phrase, effects } = milestoneIn(draft, after);
  if (effects.length === 0) {
    const children = [{ form: ending === 'death' ? 'kill' : (ending ?? 'win'), holes: { phrase } } as const];
    performNow(draft, addLine, { parent: 'header', spec: { form: 'every-turn', holes: { while: test }, children } });
  }
  for (const at of effects.keys()) {
    const [line] = nodesAt(draft.model, milestoneIn(draft, after).effects.slice(at, at + 1));
    const node = line && isWholeRule(line) ? line.parent : line;
    const hole = node === line ? 'when' : 'while';
    if (node) setGate(draft, node, hole, joined('and', [...conjunctsOf(conditionOf(draft.story, node, hole)), test]));
  }
}

/** The ending is all that an every-turn rule is for. */
export const isWholeRule = ({ parent }: Node): boolean =>
  parent?.form === 'every-turn' &&
  parent.children.every((line) => hasRole(line, 'ending') || line.form === 'award' || line.form === 'phrase');

export function setGate(draft: Draft, node: Node, hole: GateTest['hole'], condition: NodeSpec | undefined): void {
  if (hole === 'when' && anyHoles(node).while === undefined)
    performNow(draft, editLine, { node, values: { when: condition ?? '' } });
  else performNow(draft, setCondition, { node, hole, condition });
}

export function addAlternative(draft: Draft, { before, after, other = '' }: Ends): void {
  const test = ensureTest(draft, before);
  const gates = (): GateTest[] => gateTests(draft.story, milestoneIn(draft, other), milestoneIn(draft, after));
  if (gates().length === 0) refuse('No line asks for that, so nothing can stand in for it.');
  for (const at of gates().keys()) {
    const { line, hole, condition, path, isShutting } = gates()[at] ?? refuse('That line has changed.');
    const old = partAt(condition, path) ?? condition;
    setGate(
      draft,
      line,
      hole,
      withPart(condition, path, isShutting ? joined('and', [old, negated(test)]) : joined('or', [old, test])),
    );
  }
}
