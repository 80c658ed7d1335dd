import { termsOf } from '../../compiler/analysis/entity-names';
import { symbolsOfKind } from '../../compiler/analysis/symbols';
import { kindAsWritten } from '../../compiler/program/entity';
import { insertChild } from '../../compiler/syntax/placing';
import { childOf, childrenOf, type Node } from '../../compiler/syntax/tree';
import { type Change, insert, replace } from '../../compiler/text/change';
import { textAt } from '../../compiler/text/sources';
import { quote, series, withArticle } from '../../compiler/text/wording';
import { numberTerm, otherNumber } from '../../language/number';
import { isStockTrait, KIND_SETTINGS, STOCK_TRAITS } from '../../language/traits';
import type { Kind } from '../../language/words';
import type { Draft } from '../drafting';
import { blockOf, type EntityBlock, numberUse, termsInsertion } from '../entities';
import { gesture } from '../finishing';
import type { Gesture } from '../gesture';
import { canHoldThings, isArea, placementChange } from '../placements';
import { removalOf } from '../removal';
import { checkTransportKind, idleTransportLines } from '../transport';
import { settleTransport } from '../transport-settling';

export interface KindSetting {
  readonly entity: Node;
  readonly kind: Kind;
}

/** A kind with its article, and before Chord 4.1 with how many things it holds. */
function kindTerm({ dialect }: Draft, { entity: { capacity } }: EntityBlock, kind: Kind): string {
  const [key] = Object.keys(KIND_SETTINGS[kind] ?? {});
  return withArticle(kind) + (key && capacity !== undefined && dialect < '4.1' ? ` with ${key} ${capacity}` : '');
}

function kindChange(draft: Draft, block: EntityBlock, kind: Kind): Change {
  const terms = termsOf(block.node);
  const [first] = terms;
  const old = terms.find(({ form }) => form === 'kind');
  const written = kindTerm(draft, block, kind);
  if (kind === 'thing' && draft.dialect < '4.1') return removalOf(draft, old ? [old] : []);
  if (old) return [replace(old.head, written)];
  if (first) return [insert(first.head.file, first.head.start, `${written}, `)];
  return [insertChild(draft, block.node, { form: 'composition', holes: { terms: [written] } })];
}

/** The traits and lines of an entity that mean nothing for its kind. */
function unfitting(draft: Draft, { node, entity }: EntityBlock): Node[] {
  const { kind } = entity;
  const traits = termsOf(node).filter((term) => {
    const name = term.form === 'trait-use' ? term.holes.trait.text : '';
    return isStockTrait(name) && STOCK_TRAITS[name].kinds?.includes(kind) === false;
  });
  const places = childrenOf(node, 'placement', 'starts-in');
  return [
    traits,
    entity.vehicle ? [] : idleTransportLines(node, entity),
    isArea(kind) || kind === 'door' ? places : [],
    (isArea(kind) && draft.dialect === '4.2' && numberUse(node)) || [],
    (!KIND_SETTINGS[kind] && kind !== 'person' && childOf(node, 'capacity')) || [],
  ].flat();
}

function dropUnfitting(draft: Draft, block: EntityBlock): void {
  const going = unfitting(draft, block);
  if (going.length === 0) return;
  const named = series(
    going.map(({ head }) => quote(textAt(draft.sources, head))),
    'and',
  );
  draft.notices.push(`${named} cannot apply to ${withArticle(kindAsWritten(block.entity))}, and went.`);
  draft.apply(removalOf(draft, going));
}

function supplyNumber(draft: Draft, { node, entity: { kind, name } }: EntityBlock): void {
  if (draft.dialect === '4.2' && !isArea(kind) && kind !== 'person' && !numberUse(node))
    draft.apply([termsInsertion(draft, node, [numberTerm(false, otherNumber(name, false))])]);
}

/** What it held is now in it, on it or carried. If it can hold nothing, that is put beside it. */
function rehouseContents(draft: Draft, create: Node): void {
  const current = (node: Node): EntityBlock => blockOf(draft.model, draft.current(node));
  const { model } = draft.original;
  const { symbol, written } = blockOf(model, create);
  const contents = symbolsOfKind(model, 'entity').filter(
    ({ index }) => model.draft.entities[index]?.place?.holder === symbol.index,
  );
  const { kind, place } = current(create).entity;
  const around = model.sites[model.draft.entities[place?.holder ?? -1]?.site ?? -1];
  const home = canHoldThings(kind) ? create : around;
  if (contents.length === 0 || !home || home.grouped) return;
  for (const { node } of contents) draft.apply(placementChange(draft, current(node), current(home)));
  if (home !== create) draft.notices.push(`What ${quote(written)} held is now beside it.`);
}

/** Keeps all that still applies. Before Chord 4.1, a plain thing is one with no kind. */
export const setKind: Gesture<KindSetting> = gesture((draft, { entity, kind }) => {
  const block = (): EntityBlock => blockOf(draft.model, draft.current(entity));
  if (kindAsWritten(block().entity) === kind) return 'Change the kind';
  checkTransportKind(draft, kind);
  draft.apply(kindChange(draft, block(), kind));
  dropUnfitting(draft, block());
  supplyNumber(draft, block());
  settleTransport(draft, () => block().node);
  rehouseContents(draft, entity);
  return 'Change the kind';
});
