import { nounFor } from '../language/holes';
import { fieldLines } from '../compiler/analysis/header';
import type { StorySymbol } from '../compiler/analysis/model';
import { symbolOf } from '../compiler/analysis/symbols';
import type { Compilation } from '../compiler/compilation';
import { hasHole, holeEntries, type Node, textsOf, walk } from '../compiler/syntax/tree';
import { foldTyped } from '../compiler/text/names';
import type { Span } from '../compiler/text/span';
import { ownerName } from '../graphs/naming';
import type { QueryContext } from '../service/context';
import { matching } from './matching';
import { nameOf } from './outline';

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

function namesIn(story: Compilation): (Found & { readonly keywords?: string })[] {
  const { symbols, draft, declarations, sites } = story.model;
  const shownName = ({ name, node, kind }: StorySymbol): string =>
    kind === 'score' ||
    kind === 'exchange' ||
    node.form === 'define-phrase' ||
    (hasHole(node, 'key') && hasHole(node, 'title'))
      ? nameOf(story, node)
      : name;
  const names = [...symbols.values()].map((symbol) => {
    const { name, kind, index, owner, span } = symbol;
    const noun = (kind === 'entity' && draft.entities[index]?.kind) || nounFor(kind);
    return { label: shownName(symbol), keywords: name, detail: owner ? `${noun} of ${shownName(owner)}` : noun, span };
  });
  // The outline and the ladder also name lines that declare no symbol.
  const ranks = (draft.ranks?.rungs ?? []).flatMap(({ site }) => sites[site] ?? []);
  const others = [...declarations, ...ranks]
    .filter((node) => node.form !== 'comment' && (node.form === 'story' || !symbolOf(story.model, node)))
    .map((node) => ({ label: nameOf(story, node), detail: node.row.label.toLowerCase(), span: node.head }));
  return [...names, ...others];
}

function textIn(node: Node): string | undefined {
  if (node.form === 'field') return fieldLines(node).join(' ');
  if (node.form === 'prose') return node.holes.text?.text;
  // Answers, topics and titles are written in quotes.
  const quoted = holeEntries(node).flatMap(([, hole]) => (hole.spec.type === 'string' ? textsOf(hole) : []));
  return quoted.length > 0 ? quoted.join(', ') : undefined;
}

/** Texts that have every word, in any order and with any accents. */
function textsWith(story: Compilation, wanted: string): Found[] {
  const [found, words]: [Found[], string[]] = [[], wanted.split(' ')];
  for (const declaration of story.model.declarations)
    walk(declaration, (node) => {
      const text = found.length < MOST_RESULTS ? textIn(node)?.replace(/\s+/g, ' ') : undefined;
      const folded = foldTyped(text ?? '');
      if (text === undefined || !words.every((word) => folded.includes(word))) return;
      const at = folded.indexOf(folded.includes(wanted) ? wanted : (words[0] ?? ''));
      const from = Math.max(0, at - BEFORE_MATCH);
      const label = `${from > 0 ? '…' : ''}${text.slice(from, from + EXCERPT)}`;
      found.push({ label, detail: ownerName(story, node), span: node.head });
    });
  return found;
}

/** Finds names, prose and quoted words. */
export function search({ story }: QueryContext, { typed }: { readonly typed: string }): SearchResults {
  const wanted = foldTyped(typed);
  return {
    typed,
    names: wanted === '' ? [] : matching(namesIn(story), typed).slice(0, MOST_RESULTS),
    texts: wanted.length < SHORTEST_FOR_TEXT ? [] : textsWith(story, wanted),
  };
}
