import { nounFor } from '../language/holes';
import type { Compilation } from '../compiler/compilation';
import { walk } from '../compiler/syntax/tree';
import { foldTyped } from '../compiler/text/names';
import type { Span } from '../compiler/text/span';
import { ownerName } from '../graphs/naming';
import type { QueryContext } from '../service/context';
import { matching } from './matching';

export interface Found {
  readonly label: string;
  readonly detail: string;
  readonly span: Span;
}

export interface SearchResults {
  readonly typed: string;
  readonly names: readonly Found[];
  readonly texts: readonly Found[];
}

const MOST_RESULTS = 30;
const SHORTEST_FOR_TEXT = 3;
const [BEFORE_MATCH, EXCERPT] = [24, 64];

function namesIn({ model: { symbols, draft, header } }: Compilation): Found[] {
  const names = [...symbols.values()].map(({ name, kind, index, owner, span }) => {
    const noun = (kind === 'entity' && draft.entities[index]?.kind) || nounFor(kind);
    return { label: name, detail: owner ? `${noun} of ${owner.name}` : noun, span };
  });
  return header ? [...names, { label: draft.about.title, detail: 'story', span: header.head }] : names;
}

function textsWith(story: Compilation, wanted: string): Found[] {
  const found: Found[] = [];
  for (const declaration of story.model.declarations)
    walk(declaration, (node) => {
      const text = node.form === 'prose' && found.length < MOST_RESULTS ? node.holes.text?.text : undefined;
      const at = text?.toLowerCase().indexOf(wanted) ?? -1;
      if (text === undefined || at < 0) return;
      const from = Math.max(0, at - BEFORE_MATCH);
      const label = `${from > 0 ? '…' : ''}${text.slice(from, from + EXCERPT)}`;
      found.push({ label, detail: ownerName(story, node), span: node.head });
    });
  return found;
}

/** Finds names and prose. */
export function search({ story }: QueryContext, { typed }: { readonly typed: string }): SearchResults {
  const wanted = foldTyped(typed);
  return {
    typed,
    names: wanted === '' ? [] : matching(namesIn(story), typed).slice(0, MOST_RESULTS),
    texts: wanted.length < SHORTEST_FOR_TEXT ? [] : textsWith(story, wanted),
  };
}
