import { entityMadeBy } from '../../compiler/analysis/symbols';
import type { Compilation } from '../../compiler/compilation';
import { declarationOf, hasRole, isForm, type Node } from '../../compiler/syntax/tree';
import { canHold } from '../../editing/can-hold';
import { bothSides } from '../../editing/exits';
import { findStep } from '../../editing/flow/reading';
import type { SingleIntent } from '../../editing/gestures/list';
import { blockByKey, cardOfItem, OFFSTAGE } from '../world/keys';
import type { Control } from './control';
import { type Item, meaningOfJoin, type Source } from './joins';
import { respondTo } from './list';
import { intentsOf, type JoinOffer, type Meaning, performing, refusing } from './meaning';

/** Cards and rows that are dropped on something, and wires that are moved by an end. */

export interface Drop {
  readonly dragged: Item;
  /** A wire comes with what cutting it does, which says what it leads from. */
  readonly target: Item & { readonly cut?: Control };
}

/** A line that is dropped on another takes its place: one that came from above it in the same block ends up below. */
function takingPlaceOf(sibling: Node, node: Node): Meaning {
  const isFromAbove = node.parent === sibling.parent && node.head.start < sibling.head.start;
  return performing({ gesture: 'moveBeside', node, sibling, side: isFromAbove ? 'after' : 'before' });
}

/** A room goes into a region, a key into a lock, and a thing into whatever can hold it. */
function dropEntity(story: Compilation, thing: Node, target: Item): Meaning | undefined {
  const { model } = story;
  const [entity, over] = [entityMadeBy(model, thing), entityMadeBy(model, target.node)];
  if (!entity || entity.kind === 'region') return undefined;
  if (entity.kind === 'room') {
    const isNewRegion = over?.kind === 'region' && model.draft.entities[entity.region?.entity ?? -1] !== over;
    return isNewRegion ? performing({ gesture: 'placeThing', thing, holder: target.node }) : undefined;
  }
  if (isForm(target.node, 'exit', 'barrier'))
    return meaningOfJoin(story, { control: 'uses', node: thing }, target)?.meaning;
  if (over && over !== entity && over.kind !== 'thing')
    return performing({ gesture: 'placeThing', thing, holder: target.node });
  // Dropped on a row that holds nothing, it goes in that row's room.
  const card = cardOfItem(target.id);
  if (card === OFFSTAGE) return performing({ gesture: 'placeThing', thing });
  const holder = blockByKey(model, card);
  return holder && performing({ gesture: 'placeThing', thing, holder });
}

export function meaningOfDrop(story: Compilation, { dragged, target }: Drop, isOnMap: boolean): Meaning | undefined {
  const [{ node }, { node: over, cut }] = [dragged, target];
  if (!node) return undefined;
  if (node.form === 'create') return isOnMap ? dropEntity(story, node, target) : undefined;
  if (!over || over === node) return undefined;
  if (findStep(story, node)) {
    // A card that is dropped on a wire is spliced in.
    if (cut?.control === 'cutFlow') return performing({ gesture: 'moveStep', node, at: over, port: cut.port });
    return undefined;
  }
  if (node.form === 'chapter' && cut)
    return meaningOfJoin(story, { control: 'nextChapter', node: over }, dragged)?.meaning;
  if (!isForm(node, 'step', 'prose', 'pattern', 'answer', 'beat', 'topic', 'initiative')) return undefined;
  if (over.form === node.form) return takingPlaceOf(over, node);
  return canHold(over, node.form) ? performing({ gesture: 'moveLine', node, parent: over }) : undefined;
}

/** A wire, and what its ends stand for once one has been moved. */
export interface Rewiring {
  readonly wire: Item & { readonly cut?: Control };
  readonly moved: 'from' | 'to';
  /** On the map a wire has no ports, and its moved end alone is given, as `to`. */
  readonly from: Source | undefined;
  readonly to: Item;
}

function movedExit(
  story: Compilation,
  exit: Node,
  moved: Rewiring['moved'],
  room: Node | undefined,
): JoinOffer | undefined {
  const entity = entityMadeBy(story.model, room);
  if (!room || entity?.kind !== 'room' || room === declarationOf(exit) || room.form !== 'create') return undefined;
  const returns = bothSides(story, exit).slice(1);
  const intents: SingleIntent[] = [
    ...(returns.length > 0 ? [{ gesture: 'removeNodes', nodes: returns } as const] : []),
    moved === 'to'
      ? { gesture: 'editLine', node: exit, values: { to: room.holes.name?.text } }
      : { gesture: 'moveLine', node: exit, parent: room },
  ];
  return { says: `Lead ${moved} ${entity.name} instead`, meaning: performing(intents) };
}

export function meaningOfRewiring(story: Compilation, { wire, moved, from, to }: Rewiring): JoinOffer | undefined {
  const { node, cut = { control: 'remove' } } = wire;
  if (node?.form === 'exit') return movedExit(story, node, moved, to.node);
  if (node && hasRole(node, 'transition') && moved === 'from') {
    const parent = from?.node?.form === 'machine-state' ? from.node : from?.node?.parent;
    return parent && { says: 'Lead from here instead', meaning: performing({ gesture: 'moveLine', node, parent }) };
  }
  const joined = from && meaningOfJoin(story, from, to);
  // Order is all that these wires hold, and joining changes it.
  const isOrder = cut.control === 'cutFlow' || from?.control === 'nextChapter' || hasRole(node, 'transition');
  if (joined?.meaning.kind !== 'perform' || isOrder) return joined;
  const made = intentsOf(joined.meaning);
  const cutting = respondTo(story, { ...cut, node }, '');
  if (cutting.kind === 'refuse') return { says: '', meaning: cutting };
  const first = cutting.kind === 'remove' ? [{ gesture: 'removeNodes', nodes: cutting.lines } as const] : [];
  const undone = cutting.kind === 'perform' ? intentsOf(cutting) : first;
  // Two changes to one condition would each start from it as it is now.
  const clashes = undone.some(
    (one) => one.gesture === 'setCondition' && made.some((other) => 'node' in other && other.node === one.node),
  );
  if (clashes) return { says: '', meaning: refusing('Change that test on its own card.') };
  return { says: `${joined.says}, instead`, meaning: performing([...made, ...undone], { keepSelection: true }) };
}
