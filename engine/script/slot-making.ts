import type { Model } from '../compiler/analysis/model';
import { ownerOf, symbolOf } from '../compiler/analysis/symbols';
import type { Prose } from '../compiler/program/text';
import { childrenOf, declarationOf, type Node } from '../compiler/syntax/tree';
import { foldName } from '../compiler/text/names';
import type { Home, Slot } from './slot';

export type Heading = Pick<Slot, 'id' | 'kind' | 'label'>;

/** A name as part of an id, where these signs have meanings. */
export const idPart = (name: string): string => foldName(name).replace(/[/#~]/g, '-');

export function ownerPart(model: Model, node: Node | undefined): string {
  return idPart((node && (ownerOf(model, node) ?? symbolOf(model, declarationOf(node)))?.name) ?? 'story');
}

function homeOf(node: Node | undefined): Home {
  if (!node) return { in: 'nowhere', reason: 'It has no line of its own.' };
  if (node.form !== 'prose') return { in: 'hole', node, hole: 'text' };
  const { parent } = node;
  // These two make one text of all that stands under them.
  if (parent?.form === 'create' || parent?.form === 'heard') return { in: 'prose', nodes: childrenOf(parent, 'prose') };
  return { in: 'prose', nodes: [node] };
}

export function proseSlots(model: Model, prose: Prose | undefined, heading: Heading & Partial<Slot>): Slot[] {
  if (!prose) return [];
  const node = model.sites[prose.site];
  const put = (text: string): void => void Object.assign(prose, { text });
  return [{ text: prose.text, node, sites: [prose.site], home: homeOf(node), put, ...heading }];
}

/** A text that fills one hole of a line, and is printed as it is. */
export function holeSlots(
  model: Model,
  node: Node | undefined,
  hole: string,
  parts: Heading & Pick<Slot, 'text' | 'put'> & Partial<Slot>,
): Slot[] {
  if (!node) return [];
  const site = model.siteOf.get(node);
  return [
    { node, sites: site === undefined ? [] : [site], home: { in: 'hole', node, hole }, isLiteral: true, ...parts },
  ];
}

/** Sets one field of a program's copy. */
export function setting<Part extends object>(part: Part, field: keyof Part): Slot['put'] {
  return (text) => void Object.assign(part, { [field]: text });
}
