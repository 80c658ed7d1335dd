import { type Change, replace } from '../compiler/text/change';
import { foldName } from '../compiler/text/names';
import { textAt } from '../compiler/text/sources';
import { quote } from '../compiler/text/wording';
import type { Draft } from './drafting';

/**
 * A line may call an entity by an alias or by some of its words. This writes the full name wherever a new name could
 * take such a line over, or make it ambiguous.
 */
export function spellOutRivals({ model, sources, notices }: Draft, newNames: readonly string[]): Change {
  const taken = new Set(newNames.flatMap((name) => foldName(name).split(' ')));
  const rivals = model.references.filter(({ symbol, span }) => {
    if (symbol.kind !== 'entity') return false;
    const written = foldName(textAt(sources, span));
    return written.split(' ').every((word) => taken.has(word)) && written !== foldName(symbol.name);
  });
  for (const name of new Set(rivals.map(({ symbol }) => symbol.name)))
    notices.push(`Lines that called ${quote(name)} by a shorter name now give it in full.`);
  const once = new Map(rivals.map(({ symbol, span }) => [`${span.start} ${span.file}`, replace(span, symbol.name)]));
  return [...once.values()];
}
