import { PICKING_UP } from '../../actions';
import { entering } from '../../actions/entering';
import { findMilestone, type Milestone } from '../../chart/milestones';
import type { Model } from '../../compiler/analysis/model';
import { roomOf } from '../../compiler/analysis/starting-places';
import { ownerOf } from '../../compiler/analysis/symbols';
import type { Entity } from '../../compiler/program/entity';
import type { Branch, OfKind, Statement } from '../../compiler/program/rules';
import { branchesOf, statementsIn } from '../../compiler/program/walk';
import type { NodeSpec } from '../../compiler/syntax/print';
import { anyHoles, childrenOf, hasRole, type Node } from '../../compiler/syntax/tree';
import { type Draft, refuse } from '../drafting';
import { blockOf, type EntityBlock } from '../entities';
import { addLine } from '../gestures/add-line';
import { performNow } from '../gestures/together';
import { linesOf } from '../inserting';
import { joined } from '../logic';
import { LINE_GONE } from '../refusals';
import { specOf } from '../spec-of';
import { starterHoles } from '../starter-holes';
import { lineBefore } from '../talk/speakers';

/** The lines of a story that a milestone stands for. A gesture finds it again by its id after each change. */

export function milestoneIn({ model }: { readonly model: Model }, id: string): Milestone {
  return findMilestone(model.draft, id) ?? refuse('That milestone is no longer in the story.');
}

export function blockAt(model: Model, entity: number | undefined): EntityBlock {
  return blockOf(
    model,
    model.sites[model.draft.entities[entity ?? -1]?.site ?? -1] ?? refuse('That is not in a room.'),
  );
}

/** The exits into a room from those that the player can get to without passing through it. */
export function entrancesOf(model: Model, room: number): { from: number; exit: Entity['exits'][number] }[] {
  const { entities, player } = model.draft;
  const near = new Set([roomOf(model, player) ?? -1]);
  for (const id of near) for (const { to } of entities[id]?.exits ?? []) if (to !== room) near.add(to);
  const all = entities.flatMap(({ exits }, from) =>
    exits.flatMap((exit) => (exit.to === room && from !== room ? { from, exit } : [])),
  );
  return all.some(({ from }) => near.has(from)) ? all.filter(({ from }) => near.has(from)) : all;
}

export const nodesAt = ({ sites }: Model, lines: readonly { readonly site: number }[]): Node[] =>
  lines.flatMap(({ site }) => sites[site] ?? []);

/** The statements that move a thing by name. */
export function movesOf(
  { draft }: Model,
  thing: number | undefined,
  rules: readonly Branch[] = branchesOf(draft),
): OfKind<Statement, 'move'>[] {
  return statementsIn(rules.flatMap(({ body }) => body))
    .filter((statement) => statement.kind === 'move')
    .filter((move) => move.thing.kind === 'entity' && move.thing.entity === thing);
}

/** The statements by which a thing is got without being taken. */
export function handoversOf(model: Model, { kind, entity }: Milestone): Node[] {
  const isPlayer = (place: OfKind<Statement, 'move'>['place']): boolean =>
    place.kind === 'player' || (place.kind === 'entity' && place.entity === model.draft.player);
  return kind === 'get'
    ? nodesAt(
        model,
        movesOf(model, entity).filter(({ place }) => isPlayer(place)),
      )
    : [];
}

/** The action that a rule for it answers. */
export function actionOf({ kind, action }: Milestone): string | undefined {
  if (kind === 'get') return PICKING_UP.name;
  return kind === 'reach' ? entering.name : action;
}

/** A trait's rule is other things' too, so it is left alone. */
export function isOwn(model: Model, { kind, entity }: Milestone, line: Node): boolean {
  const owner = ownerOf(model, line);
  return kind === 'ending' || entity === undefined || (owner?.kind === 'entity' && owner.index === entity);
}

const ownRules = (model: Model, milestone: Milestone): Node[] =>
  nodesAt(model, milestone.rules).filter((rule) => isOwn(model, milestone, rule) && !anyHoles(rule).while);

export function addRule(draft: Draft, parent: Node, holes: NodeSpec['holes'], children: readonly NodeSpec[]): void {
  const spec: NodeSpec = { form: 'clause', holes: { ...starterHoles(draft.dialect, 'clause'), ...holes }, children };
  performNow(draft, addLine, { parent, spec });
}

/** Puts a statement just before another, to run only when that one does. */
export function addBefore(draft: Draft, other: Node, { form, holes = {} }: NodeSpec): void {
  const { when: own } = specOf(draft.sources, other).holes ?? {};
  const when = joined(
    'and',
    [own, holes.when].flatMap((one) => (one && typeof one === 'object' && 'form' in one ? one : [])),
  );
  const parent = other.parent ?? refuse(LINE_GONE);
  // A question's words must stay next to its asking.
  const wording = other.form === 'then-asks' ? lineBefore(draft.story, other) : undefined;
  performNow(draft, addLine, {
    parent,
    index: linesOf(parent).indexOf(wording ?? other),
    spec: { form, holes: { ...holes, when } },
  });
}

/** Makes a statement part of a milestone, so that it runs just when that happens. */
export function addEffect(draft: Draft, id: string, spec: NodeSpec): void {
  const handovers = (): Node[] => handoversOf(draft.model, milestoneIn(draft, id));
  addToRule(draft, id, spec);
  // Whatever hands a thing over says so itself.
  for (const at of spec.form === 'phrase' ? [] : handovers().keys())
    addBefore(draft, handovers()[at] ?? refuse('That line has changed.'), spec);
}

function addToRule(draft: Draft, id: string, spec: NodeSpec): void {
  const { model } = draft;
  const milestone = milestoneIn(draft, id);
  const isArrival = milestone.kind === 'get' || milestone.kind === 'reach';
  const [effect] = isArrival ? [] : nodesAt(model, milestone.effects).filter((line) => isOwn(model, milestone, line));
  if (effect) return addBefore(draft, effect, spec);
  if (milestone.kind === 'ending') refuse('Wire in what ends the game first.');
  const canHost = (rule: Node): boolean =>
    isArrival ? anyHoles(rule).phase?.text === 'after' : childrenOf(rule, 'refuse').length === 0;
  const parent = ownRules(model, milestone).findLast(canHost);
  if (parent) {
    const ending = linesOf(parent).findIndex((line) => hasRole(line, 'ending'));
    return void performNow(draft, addLine, { parent, index: ending < 0 ? undefined : ending, spec });
  }
  const holes = { action: actionOf(milestone), once: isArrival ? 'once' : undefined };
  addRule(draft, blockAt(model, milestone.entity).node, holes, [spec]);
}

/** Has a milestone's action refused by a line. */
export function addRefusal(draft: Draft, id: string, spec: NodeSpec): void {
  const { model } = draft;
  const milestone = milestoneIn(draft, id);
  const asksFirst = (rule: Node): boolean =>
    rule.form !== 'clause' || (rule.holes.phase?.text === 'on' && !rule.holes.once);
  const parent = ownRules(model, milestone).find((rule) => asksFirst(rule) && rule.parent?.form !== 'machine-state');
  if (parent) performNow(draft, addLine, { parent, index: parent.form === 'define-action' ? undefined : 0, spec });
  else addRule(draft, blockAt(model, milestone.entity).node, { phase: 'on', action: actionOf(milestone) }, [spec]);
}
