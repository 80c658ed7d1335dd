import type { Model } from '../../compiler/analysis/model';
import type { Entity } from '../../compiler/program/entity';
import { insertChild } from '../../compiler/syntax/placing';
import { closest, type Node } from '../../compiler/syntax/tree';
import { withArticle } from '../../compiler/text/wording';
import type { Direction, Kind } from '../../language/words';
import { blockOf, type EntityBlock, lastBlockOf, newEntitySpec } from '../entities';
import { checkWayIsFree } from '../exits';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { lineInsertion } from '../inserting';
import { withDefinite } from '../names';
import { placementLines } from '../placements';
import { checkTransportKind, isTransportKind } from '../transport';
import { settleTransport } from '../transport-settling';

export interface NewEntity {
  readonly name: string;
  readonly kind: Kind;
  readonly holder?: Node;
  /** For a room: the room and direction that lead to it. */
  readonly from?: { readonly room: Node; readonly direction: Direction };
}

/** A new block follows those of the things in the same place, or else of the same kind. */
export function blockToFollow(model: Model, kind: Kind, holder: EntityBlock | undefined): Node | undefined {
  const isPlayer = ({ name }: Entity): boolean => name === 'player';
  const isPeer = (other: Entity): boolean =>
    holder ? other.place?.holder === holder.symbol.index && !isPlayer(other) : other.kind === kind;
  return lastBlockOf(model, isPeer) ?? lastBlockOf(model, (other) => !isPlayer(other));
}

export const addEntity: Gesture<NewEntity> = gesture((draft, { name, kind, holder: given, from }) => {
  const { model, dialect } = draft;
  checkTransportKind(draft, kind);
  if (from) checkWayIsFree(model, blockOf(model, from.room).entity, from.direction);
  const written = withDefinite(name, kind);
  const holder = given && blockOf(model, given);
  const { ownLine, inHolder = [] } = holder ? placementLines(draft, { written, kind }, holder) : {};
  const exit = from
    ? [insertChild(draft, from.room, { form: 'exit', holes: { direction: from.direction, to: written } })]
    : [];
  const spec = newEntitySpec(dialect, written, kind, ownLine && [ownLine]);
  const { line } = lineInsertion(draft, spec, { after: blockToFollow(model, kind, holder) });
  draft.apply([...inHolder, ...exit, line], line);
  if (isTransportKind(kind)) settleTransport(draft, () => closest(draft.selectedNode, 'create'));
  return `Add ${withArticle(kind)}`;
});
