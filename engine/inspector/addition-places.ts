import type { Model } from '../compiler/analysis/model';
import { entityMadeBy, entityNamed } from '../compiler/analysis/symbols';
import { closest, declarationOf, hasRole, type Node } from '../compiler/syntax/tree';
import { formsInside } from '../editing/offers';
import { titleOf } from '../graphs/naming';
import { formHasRole, type FormId } from '../language/forms';
import { here } from '../runtime/scope';
import type { QueryContext } from '../service/context';
import { closestHolder, type Link, textUnder } from './parts';

/** Where the selection suggests that something new should go. */

export interface AdditionPlace {
  readonly parent?: Node | 'header';
  /** What can be added there. */
  readonly forms: readonly FormId[];
}

export type PlacedAddition = 'rule' | 'statement' | 'score' | 'chapter' | 'step';

function rulePlace({ dialect }: Model, selected: Node | undefined): AdditionPlace {
  const parent = selected && declarationOf(selected);
  if (!hasRole(parent, 'rule-owner')) return { parent: 'header', forms: ['every-turn'] };
  const forms = formsInside(dialect, parent.form, parent);
  const reactions = forms.filter((form) => formHasRole(form, 'reaction'));
  return { parent, forms: reactions.length > 0 ? reactions : forms };
}

function statementPlace({ dialect }: Model, selected: Node | undefined): AdditionPlace | undefined {
  const parent = closestHolder(selected, 'award');
  return parent && { parent, forms: formsInside(dialect, parent.form, parent) };
}

/** A story that has no arc is offered one first. */
function arcPlace({ declarations }: Model, selected: Node | undefined, form: 'chapter' | 'step'): AdditionPlace {
  const arc = closest(selected, 'define-arc') ?? declarations.findLast((node) => node.form === 'define-arc');
  const parent = form === 'chapter' ? arc : (closest(selected, 'chapter') ?? arc?.children.at(-1));
  return parent ? { parent, forms: [form] } : { forms: ['define-arc'] };
}

/** Gives nothing for a statement while no rule is selected. */
export function additionPlace(
  context: QueryContext,
  { addition }: { readonly addition: PlacedAddition },
): AdditionPlace | undefined {
  const { model } = context.story;
  const selected = context.selected()?.node;
  if (addition === 'rule') return rulePlace(model, selected);
  if (addition === 'statement') return statementPlace(model, selected);
  if (addition !== 'score') return arcPlace(model, selected, addition);
  return { parent: closestHolder(selected && declarationOf(selected), 'score') ?? 'header', forms: ['score'] };
}

export function addableInside({ story }: QueryContext, { parent }: { readonly parent: Node }): FormId[] {
  return formsInside(story.model.dialect, parent.form, parent);
}

function playersRoom(context: QueryContext): Node | undefined {
  const world = context.playing()?.world;
  const room = world?.game.program.entities[here(world).id];
  return room && entityNamed(context.story.model, room.name)?.node;
}

/** The room that the player is in. */
export function roomBeingPlayed(
  context: QueryContext,
): { readonly node: Node; readonly name: string; readonly description: string } | undefined {
  const room = playersRoom(context);
  return room && { node: room, name: titleOf(context.story, room), description: textUnder(room).text };
}

/** The rooms among `lines`, or with no lines the one that is selected. */
export function selectedRooms(context: QueryContext, { lines }: { readonly lines: readonly Node[] }): Link[] {
  const { story } = context;
  return (lines.length > 0 ? lines : [context.selected()?.node]).flatMap((node) =>
    node && entityMadeBy(story.model, node)?.kind === 'room' ? [{ node, text: titleOf(story, node) }] : [],
  );
}

/** The selected room or container, or the one around the selected thing, or else the room being played. */
function holderInView(context: QueryContext): Node | undefined {
  const { model } = context.story;
  let entity = entityMadeBy(model, closest(context.selected()?.node, 'create'));
  const passed = new Set<unknown>();
  // In a story with errors, things may be placed in each other.
  while (entity && !passed.has(entity)) {
    if (['room', 'container', 'supporter'].includes(entity.kind)) return model.sites[entity.site];
    passed.add(entity);
    entity = model.draft.entities[entity.place?.holder ?? -1];
  }
  return playersRoom(context);
}

export interface Holder {
  readonly node: Node;
  /** As its block has it, with any article. */
  readonly name: string;
}

export function holderFor(
  context: QueryContext,
  { holder }: { readonly holder?: Node | 'in view' },
): Holder | undefined {
  const node = holder === 'in view' ? holderInView(context) : holder;
  return node?.form === 'create' && node.holes.name ? { node, name: node.holes.name.text } : undefined;
}
