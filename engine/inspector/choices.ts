import { type MediaFault, mediaFault } from '../compiler/analysis/media';
import type { MediaKind } from '../language/media-types';
import { entityMadeBy } from '../compiler/analysis/symbols';
import type { Compilation } from '../compiler/compilation';
import type { HoleValues } from '../compiler/syntax/print';
import type { Node } from '../compiler/syntax/tree';
import { isDeclared } from '../editing/names';
import { type HoleQuery, type Option, optionsFor, traitOptions } from '../editing/options';
import type { Kind } from '../language/words';
import type { QueryContext } from '../service/context';

/** What the pickers list, each when it opens, and what is known of a name that was typed. */

interface HoleChoice extends Pick<HoleQuery, 'form' | 'name'> {
  readonly others: HoleValues;
  readonly at: Node | 'header' | undefined;
}

export function holeOptions({ story: { model } }: QueryContext, { at, ...hole }: HoleChoice): Option[] {
  return optionsFor({ model, at: at === 'header' ? model.header : at, ...hole });
}

interface EntityChoice {
  readonly kinds: readonly Kind[];
  readonly except?: Node;
}

export function entityOptions({ story: { model } }: QueryContext, { kinds, except }: EntityChoice): Option[] {
  const leftOut = entityMadeBy(model, except);
  return model.draft.entities
    .filter((entity) => entity !== leftOut && kinds.includes(entity.kind))
    .map(({ name, kind }) => ({ value: name, detail: kinds.length > 1 ? kind : undefined }));
}

/** The doors that hang in no exit. */
export function doorOptions({ story }: QueryContext): Option[] {
  return story.model.draft.entities
    .filter(({ kind, sides }) => kind === 'door' && !sides)
    .map(({ name }) => ({ value: name }));
}

/** The traits that suit an entity, and the ways in which those that it has let it start. */
export function termOptions(
  { story: { model } }: { readonly story: Compilation },
  { block }: { readonly block: Node },
): Option[] {
  const entity = entityMadeBy(model, block);
  if (!entity) return [];
  const { kind, traits } = entity;
  const starts = [
    ...(kind === 'door' || traits.openable ? ['open'] : []),
    ...(traits.lockable ? [kind === 'door' ? 'unlocked' : 'locked'] : []),
    ...(traits.switchable ? ['on'] : []),
  ];
  return [...traitOptions(model, kind), ...starts.map((word) => ({ value: `starts ${word}` }))];
}

export function pathFault(
  { story }: QueryContext,
  { kind, path }: { readonly kind: MediaKind; readonly path: string },
): MediaFault | undefined {
  return mediaFault(story.sources, kind, path);
}

export function hasPhrase({ story }: QueryContext, { key }: { readonly key: string }): boolean {
  return isDeclared(story.model, 'phrase', key);
}
