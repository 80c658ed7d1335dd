import { STOCK_MESSAGES } from '../actions/messages';
import { ownerOf, symbolOf } from '../compiler/analysis/symbols';
import type { Compilation } from '../compiler/compilation';
import { childrenOf, hasHole, isForm, type Node } from '../compiler/syntax/tree';
import { bothWays, crossingPreview, nextTellings, phraseAt, tryCommand } from '../playtest/previews';
import type { QueryContext } from '../service/context';

/** What the inspector shows of play. A story that has errors shows none. */

interface Telling {
  readonly variant: number;
  readonly text: string;
}

export interface PhrasePreview {
  /** The stock message that it stands in for. */
  readonly replaces: string | undefined;
  readonly tellings: readonly Telling[] | undefined;
  /** A text that holds its marker, while its condition holds and otherwise. */
  readonly ways: readonly [string, string] | undefined;
}

const TELLINGS = 8;

function stockMessageOf(phrase: Node): string | undefined {
  const key = isForm(phrase, 'override-message', 'message-entry') ? phrase.holes.key?.text : undefined;
  return Object.entries(STOCK_MESSAGES).find(([stock]) => stock === key)?.[1];
}

function tellingsOf(context: QueryContext, node: Node): Telling[] | undefined {
  const { program, model } = context.story;
  const world = program && childrenOf(node, 'prose').length > 1 ? context.playing()?.world : undefined;
  const phrase = world && phraseAt(world, model.siteOf.get(node));
  if (!phrase) return undefined;
  return nextTellings(world, phrase, TELLINGS).flatMap((variant) => {
    const prose = phrase.variants[variant];
    return prose ? [{ variant, text: prose.text }] : [];
  });
}

function waysOf({ program, model }: Compilation, phrase: Node): PhrasePreview['ways'] {
  const site = model.siteOf.get(phrase);
  if (!program || site === undefined || !(hasHole(phrase, 'while') && phrase.holes.while)) return undefined;
  const host = symbolOf(model, phrase)?.references.find(({ node }) => node.form === 'prose')?.node;
  if (host?.form !== 'prose') return undefined;
  const owner = ownerOf(model, host);
  return bothWays(program, site, {
    text: host.holes.text.text,
    owner: owner?.kind === 'entity' ? owner.index : undefined,
  });
}

export function phrasePreview(context: QueryContext, { phrase }: { readonly phrase: Node }): PhrasePreview {
  return {
    replaces: stockMessageOf(phrase),
    tellings: tellingsOf(context, phrase),
    ways: waysOf(context.story, phrase),
  };
}

/** What is said when one award passes every rank. */
export function rankCrossing({ story: { program } }: QueryContext): string {
  return program ? crossingPreview(program) : '';
}

export function commandTrial({ story: { program } }: QueryContext, { input }: { readonly input: string }): string {
  return program && input.trim() ? tryCommand(program, input) : '';
}
