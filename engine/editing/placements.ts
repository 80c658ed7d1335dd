import type { Placement } from '../compiler/program/entity';
import { insertChild, removeLines, setHoles } from '../compiler/syntax/placing';
import { type NodeSpec, printHead } from '../compiler/syntax/print';
import { childrenOf, isForm, itemsOf, type Node } from '../compiler/syntax/tree';
import { type Change, rewrite } from '../compiler/text/change';
import { textAt } from '../compiler/text/sources';
import { encloses } from '../compiler/text/span';
import { quote } from '../compiler/text/wording';
import type { Kind } from '../language/words';
import { type Draft, refuse } from './drafting';
import type { EntityBlock } from './entities';
import { freeCell } from './transport';

export type Relation = Placement['relation'];

/** What is being placed, which may not be in the story yet. */
interface Placed {
  readonly written: string;
  readonly kind: Kind;
  /** It says where it is with `starts in`, as the player does. */
  readonly usesStartsIn?: boolean;
}

/** A place is written either in the thing's own block or in its holder's. */
interface PlacementLines {
  readonly ownLine?: NodeSpec;
  readonly inHolder: Change;
}

export function isArea(kind: Kind): boolean {
  return kind === 'room' || kind === 'region' || kind === 'expanse';
}

export function canHoldThings(kind: Kind): boolean {
  return kind !== 'thing' && kind !== 'door' && kind !== 'region';
}

function checkCanHold(holder: EntityBlock, kind: Kind): void {
  const holderKind = holder.entity.kind;
  if (kind === 'door') refuse('A door stands in an exit. Select the exit, and name the door there.');
  if (isArea(kind) && holderKind !== 'region') refuse('A room can only go in a region.');
  if (!isArea(kind) && holderKind === 'region') refuse('A region holds rooms. Put this in one of them.');
  if (!isArea(kind) && !canHoldThings(holderKind))
    refuse(`${quote(holder.written)} cannot hold things. Make it a container or a supporter first.`);
}

export function placementLines(draft: Draft, placed: Placed, holder: EntityBlock, relation?: Relation): PlacementLines {
  const { written, kind, usesStartsIn } = placed;
  checkCanHold(holder, kind);
  const inHolder = (line: NodeSpec): PlacementLines => ({ inHolder: [insertChild(draft, holder.node, line)] });
  if (holder.entity.kind === 'person') {
    const holes = { relation: relation === 'worn' ? 'wears' : 'carries', things: [written] };
    return inHolder({ form: 'possession', holes });
  }
  if (isArea(kind) && draft.dialect < '4.1') return inHolder({ form: 'containing', holes: { members: [written] } });
  if (usesStartsIn) return { ownLine: { form: 'starts-in', holes: { holder: holder.written } }, inHolder: [] };
  const isOn = relation ? relation === 'on' : holder.entity.kind === 'supporter';
  const cell = holder.entity.expanse && freeCell(draft.model.draft, holder.entity);
  const holes = {
    relation: isOn ? 'on' : 'in',
    holder: holder.written,
    ...(cell && { x: String(cell.x), y: String(cell.y) }),
  };
  return { ownLine: { form: 'placement', holes }, inHolder: [] };
}

/** Takes an entity's name out of the lists in which holders name it, and a list away with its last name. */
function leavingLists(draft: Draft, { symbol }: EntityBlock): Change {
  const lines = new Set<Node>(symbol.references.map(({ node }) => node));
  return [...lines].flatMap((line) => {
    if (!isForm(line, 'possession', 'containing')) return [];
    const [name, list] = line.form === 'possession' ? ['things', line.holes.things] : ['members', line.holes.members];
    const others = itemsOf(list).filter((item) => !symbol.references.some(({ span }) => encloses(item.span, span)));
    if (others.length === 0) return [removeLines(draft, line)];
    return setHoles(draft, line, { [name]: others.map(({ text }) => text) });
  });
}

function ownLineChange(draft: Draft, thing: Node, line: Node | undefined, wanted: NodeSpec | undefined): Change {
  if (!line) return wanted ? [insertChild(draft, thing, wanted)] : [];
  if (!wanted) return [removeLines(draft, line)];
  return rewrite(line.head, textAt(draft.sources, line.head), printHead(wanted, draft.dialect));
}

/** Moves an entity from wherever it starts to `holder`, or with none out of play. */
export function placementChange(draft: Draft, thing: EntityBlock, holder?: EntityBlock, relation?: Relation): Change {
  const { node, symbol, entity, written } = thing;
  const isPlayer = symbol.index === draft.model.draft.player;
  if (isPlayer && (!holder || holder.entity.kind === 'person')) refuse('The player has to start somewhere.');
  const [line, ...others] = childrenOf(node, 'placement', 'starts-in');
  const placed = { written, kind: entity.kind, usesStartsIn: isPlayer || line?.form === 'starts-in' };
  const lines = holder && placementLines(draft, placed, holder, relation);
  return [
    ...leavingLists(draft, thing),
    ...others.map((other) => removeLines(draft, other)),
    ...ownLineChange(draft, node, line, lines?.ownLine),
    ...(lines?.inHolder ?? []),
  ];
}
