import type { Entity } from '../../../compiler/program/entity';
import {
  anyHoles,
  childOf,
  childrenWith,
  closest,
  hasHole,
  type Hole,
  type Node,
  type ValidNode,
} from '../../../compiler/syntax/tree';
import { replace } from '../../../compiler/text/change';
import { quote } from '../../../compiler/text/wording';
import { isLimbo } from '../additions';
import { allOf, anyOf, inPlaceOf, negation } from '../condition-text';
import { leavesOf, nodesIn } from '../edits';
import { statementMayChange } from '../influence';
import { declaredName, isNegated, ownedRuleAround, validAs, whenOf, whileOf } from '../nodes';
import { type Finding, findingsAmong, type SharpeeRule } from '../rule';
import type { StoryView } from '../story-view';
import { type Relocation, thingsOf } from './places';

/** A thing that a rule moves stays worn, or eaten, in Sharpee. Chord 3.3 has no statement that undoes either. */

function destinationOf(statement: Relocation): Hole | undefined {
  return hasHole(statement, 'place') ? statement.holes.place : undefined;
}

function leavesPlay(view: StoryView, statement: Relocation): boolean {
  const place = destinationOf(statement);
  if (!place || place.text === 'offstage') return true;
  const subject = view.subjectIn(statement, place);
  return 'entity' in subject && isLimbo(subject.entity);
}

function movesOf(view: StoryView, isWanted: (entity: Entity) => boolean): Map<Entity, Relocation[]> {
  const moves = new Map<Entity, Relocation[]>();
  const wanted = view.model.draft.entities.filter(isWanted);
  if (wanted.length === 0) return moves;
  for (const statement of view.findWith('relocation'))
    for (const entity of thingsOf(view, statement)?.filter(isWanted) ?? wanted)
      moves.set(entity, [...(moves.get(entity) ?? []), statement]);
  return moves;
}

function gatesOver(statement: Node): Node[] {
  const rule = ownedRuleAround(statement);
  const refusals = childrenWith(rule, 'refusal').map((line) => anyHoles(line).condition);
  return [whenOf(statement), rule && whileOf(rule), ...refusals].flatMap((hole) => hole?.node ?? []);
}

/** Whether a statement runs once, or its rule changes what it waits for. */
function runsOnce(view: StoryView, statement: Node): boolean {
  const rule = ownedRuleAround(statement);
  if ((hasHole(rule, 'once') && rule.holes.once) || closest(statement, 'ordinal', 'define-sequence')) return true;
  const leaves = rule ? leavesOf(rule).filter(({ form }) => form === 'change') : [];
  return gatesOver(statement).some((gate) => leaves.some((leaf) => statementMayChange(view, leaf, gate)));
}

/** Whether its one move is how the player first comes by it. */
function isOnlyRevealed(view: StoryView, entity: Entity, moves: readonly Relocation[]): boolean {
  const [move, ...others] = moves.filter((statement) => !leavesPlay(view, statement));
  const block = view.blockOf(entity);
  const placement = childOf(block, 'placement') ?? childOf(block, 'starts-in');
  const holder = placement?.holes.holder && view.subjectIn(placement, placement.holes.holder);
  const isCarried = view
    .find('possession')
    .some(
      (line) =>
        declaredName(line.parent) === 'the player' &&
        view.symbolsIn(line, line.holes.things, 'entity').some(({ node }) => node === block),
    );
  const isOutOfReach = placement ? holder?.kind === 'named' && holder.entity.kind === 'person' : !isCarried;
  return isOutOfReach && others.length === 0 && move !== undefined && runsOnce(view, move);
}

function mayStripPlayer(view: StoryView, statement: Relocation): boolean {
  const place = destinationOf(statement);
  if (place && view.subjectIn(statement, place).kind === 'player') return false;
  const rule = closest(statement, 'clause');
  const isInHand = ['taking', 'dropping', 'taking_off', 'throwing'].includes(rule?.holes.action?.text ?? '');
  const isOwn = ['own', 'it'].includes(view.subjectIn(statement, statement.holes.thing).kind);
  return !(isInHand && isOwn);
}

/** Each wearable thing that a statement could take off the player, with all its moves. */
function strippedThings(view: StoryView): [Entity, Relocation[]][] {
  return [...movesOf(view, ({ traits }) => traits.wearable !== undefined)].filter(([entity, moves]) =>
    moves.some(
      (move) => mayStripPlayer(view, move) && (leavesPlay(view, move) || !isOnlyRevealed(view, entity, moves)),
    ),
  );
}

export const movedClothes: SharpeeRule = {
  code: 'sharpee-still-worn',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) =>
    findingsAmong(strippedThings(view), ([entity, moves]) => {
      const comesBack = moves.some((move) => !leavesPlay(view, move)) && !isOnlyRevealed(view, entity, moves);
      const node = comesBack && moves.find((move) => mayStripPlayer(view, move));
      return (
        node && {
          node,
          problem: `If ${quote(entity.name)} is worn when this runs, then in Sharpee it is still worn once the player has it again, and cannot be put on.`,
        }
      );
    }),
};

function inspectWearing(
  view: StoryView,
  node: ValidNode<'is' | 'wears'>,
  stripped: readonly Entity[],
): Finding | undefined {
  if (
    node.form === 'is' &&
    (node.holes.value.text !== 'worn' || view.symbolsIn(node, node.holes.value, 'state').length > 0)
  )
    return undefined;
  const thing = node.form === 'is' ? node.holes.subject : node.holes.thing;
  const subject = view.subjectIn(node, thing);
  if ('entity' in subject && !stripped.includes(subject.entity)) return undefined;
  const wearer = node.form === 'is' ? 'the player' : view.text(node.holes.subject);
  const holds = `${wearer} holds ${view.text(thing)}`;
  const must = validAs(node.parent, 'must');
  const asked = must ? `${wearer} must hold ${view.text(thing)}: ${must.holes.phrase.text}` : holds;
  const parts = hasHole(node.parent, 'parts') ? node.parent.inner : [];
  const neighbours = must?.parent?.children ?? parts.flatMap(nodesIn);
  if (neighbours.some((other) => view.text(other) === asked)) return undefined;
  const test = isNegated(node) ? anyOf([view.text(node), negation(holds)]) : allOf([view.text(node), holds]);
  const edit = must ? view.addAfter(must, [asked]) : replace(node.span, inPlaceOf(node, test));
  return {
    node,
    problem: 'In Sharpee a thing is still worn after a rule has moved it away.',
    repair: { does: 'also asks whether it is held', change: () => [edit] },
  };
}

export const wearingTests: SharpeeRule = {
  code: 'sharpee-worn-test',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) => {
    const stripped = strippedThings(view).map(([entity]) => entity);
    return stripped.length > 0
      ? findingsAmong(view.find('wears', 'is'), (node) => inspectWearing(view, node, stripped))
      : [];
  },
};

export const returnedFood: SharpeeRule = {
  code: 'sharpee-eaten-again',
  inSharpee: 'differs',
  until: '3.3',
  find: (view) =>
    findingsAmong(
      movesOf(view, ({ traits }) => traits.edible !== undefined && !traits.drinkable),
      ([entity, moves]) => {
        // A thing's own rules, and an action on it, need it to be there still.
        const node = moves.find(
          (move) =>
            !leavesPlay(view, move) &&
            view.subjectIn(move, move.holes.thing).kind !== 'slot' &&
            !view
              .rulesFor(entity)
              .some((rule) => rule === closest(move, 'clause') && rule.holes.action.text !== 'eating'),
        );
        return (
          node &&
          !isOnlyRevealed(view, entity, moves) && {
            node,
            problem: `If this brings ${quote(entity.name)} back once it is eaten, then in Sharpee it cannot be eaten again.`,
          }
        );
      },
    ),
};
