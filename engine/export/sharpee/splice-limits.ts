import type { Model, StorySymbol } from '../../compiler/analysis/model';
import { MAX_SPLICE_DEPTH, MAX_SPLICES, MAX_TURN_TEXT } from '../../language/limits';
import type { Node } from '../../compiler/syntax/tree';
import { grouped } from '../../compiler/text/wording';
import { variantsOf } from './phrase-facts';
import { splicesIn } from './splices';
import type { StoryView } from './story-view';

/** How large a text would be with all its markers written out. */

interface Size {
  readonly depth: number;
  readonly splices: number;
  readonly length: number;
}

export interface LimitBreach {
  readonly prose: Node;
  /** Completes “This text …”. */
  readonly passes: string;
}

function limitPassed({ depth, splices, length }: Size): string | undefined {
  if (depth > MAX_SPLICE_DEPTH) return `splices phrases more than ${MAX_SPLICE_DEPTH} deep`;
  if (splices > MAX_SPLICES) return `splices in more than ${grouped(MAX_SPLICES)} phrases`;
  return splices > 0 && length > MAX_TURN_TEXT ? `comes to more than ${grouped(MAX_TURN_TEXT)} characters` : undefined;
}

/** Each round sees one splice deeper. A phrase that splices itself is never written out, and so adds nothing. */
function findBreach(view: StoryView): LimitBreach | undefined {
  const inner = new Map(view.find('prose').map((prose) => [prose, splicesIn(view, prose).map(({ phrase }) => phrase)]));
  if ([...inner.values()].every((phrases) => phrases.length === 0)) return undefined;
  const sizes = new Map<Node, Size>();
  const sizesOf = ({ node }: StorySymbol): Size[] => variantsOf(node).flatMap((variant) => sizes.get(variant) ?? []);
  const most = (phrase: StorySymbol, key: keyof Size): number =>
    sizesOf(phrase).reduce((largest, size) => Math.max(largest, size[key]), 0);
  for (let round = 0; round <= MAX_SPLICE_DEPTH + 1; round++) {
    const measured = [...inner].map(([prose, phrases]): [Node, Size] => {
      const known = phrases.filter((phrase) => !splicesItself(view, phrase));
      return [
        prose,
        {
          depth: known.reduce((deepest, phrase) => Math.max(deepest, most(phrase, 'depth') + 1), 0),
          splices: known.reduce((sum, phrase) => sum + most(phrase, 'splices') + 1, 0),
          length: known.reduce((sum, phrase) => sum + most(phrase, 'length'), prose.span.end - prose.span.start),
        },
      ];
    });
    let hasGrown = false;
    for (const [prose, size] of measured) {
      const passes = limitPassed(size);
      if (passes) return { prose, passes };
      hasGrown ||= (['depth', 'splices', 'length'] as const).some((key) => size[key] !== sizes.get(prose)?.[key]);
      sizes.set(prose, size);
    }
    if (!hasGrown) break;
  }
  return undefined;
}

const breaches = new WeakMap<Model, LimitBreach | undefined>();

/** A text that passes one of the limits on splicing, and is cut short in play. */
export function limitBreachIn(view: StoryView): LimitBreach | undefined {
  if (!breaches.has(view.model)) breaches.set(view.model, findBreach(view));
  return breaches.get(view.model);
}

const circles = new WeakMap<StorySymbol, boolean>();

export function splicesItself(view: StoryView, phrase: StorySymbol): boolean {
  const known = circles.get(phrase);
  if (known !== undefined) return known;
  const reached = new Set<StorySymbol>();
  const reachFrom = ({ node }: StorySymbol): void => {
    for (const variant of variantsOf(node)) for (const inner of splicesIn(view, variant)) reached.add(inner.phrase);
  };
  reachFrom(phrase);
  for (const inner of reached) reachFrom(inner);
  circles.set(phrase, reached.has(phrase));
  return reached.has(phrase);
}
