import type { Node } from '../compiler/syntax/tree';
import { type Change, type Edit, insert, replace } from '../compiler/text/change';
import { lineStart } from '../compiler/text/lines';
import { splitArticle } from '../compiler/text/names';
import { textAt, textOf } from '../compiler/text/sources';
import type { Span } from '../compiler/text/span';
import { quote } from '../compiler/text/wording';
import { numberTerm, otherNumber, seemsPlural } from '../language/number';
import type { Draft } from './drafting';
import { blockOf, type EntityBlock, numberUse, termsInsertion, traitUse } from './entities';
import { removalOf } from './removal';

/** What follows from an entity's name: its article, `proper`, and Chord 4.2's number. */

const isCapitalized = (name: string): boolean => /^\p{Lu}/u.test(name);

/** The article that an entity has under a new name. One that is typed always counts. */
function articleFor({ entity, node }: EntityBlock, oldName: string, typed: string): string | undefined {
  const { article, bare } = splitArticle(typed);
  if (article) return article;
  const wasProper = !entity.article || traitUse(node, 'proper') !== undefined;
  if (/^\p{Ll}/u.test(bare)) return entity.article ?? (isCapitalized(oldName) ? 'the' : undefined);
  // "The Captain" stays a title, where "the gardener" gets a name.
  const getsName = entity.kind === 'person' && !wasProper && !isCapitalized(oldName) && isCapitalized(bare);
  return getsName ? undefined : entity.article;
}

/** The article before a name, with the space after it. It is empty where there is none. */
function articleBefore({ sources }: Draft, { file, start }: Span): Span {
  const lead = textAt(sources, { file, start: lineStart(textOf(sources, file), start), end: start });
  const [article = ''] = /(?<![\p{L}\p{N}'’-])(the|an?)\s+$/iu.exec(lead) ?? [];
  return { file, start: start - article.length, end: start };
}

function articleChange(draft: Draft, { symbol, entity }: EntityBlock, article: string | undefined): Change {
  if (article === entity.article) return [];
  const mentions = symbol.references.flatMap(({ node, span }): Edit[] => {
    const written = articleBefore(draft, span);
    if (textAt(draft.sources, span).toLowerCase() !== symbol.name.toLowerCase()) return [];
    if (article) return written.start === written.end ? [insert(span.file, span.start, 'the ')] : [];
    // A setting tells a name from a key by its article.
    return node.form === 'setting' ? [] : [replace(written, '')];
  });
  const once = new Map(mentions.map((edit) => [`${edit.file}:${edit.start}`, edit]));
  return [replace(articleBefore(draft, symbol.span), article ? `${article} ` : ''), ...once.values()];
}

function properChange(draft: Draft, { node, entity }: EntityBlock, typed: string, article: string | undefined): Change {
  const proper = traitUse(node, 'proper');
  if (!proper)
    return entity.kind === 'person' && entity.article && !article ? [termsInsertion(draft, node, ['proper'])] : [];
  const isCommon = splitArticle(typed).article !== undefined || /^\p{Ll}/u.test(typed);
  return isCommon && article ? removalOf(draft, [proper]) : [];
}

function numberChange(draft: Draft, { node, entity }: EntityBlock, oldName: string): Change {
  const term = numberUse(node);
  if (draft.dialect !== '4.2' || !term || entity.name.toLowerCase() === oldName.toLowerCase()) return [];
  const wasPlural = entity.traits.plural !== undefined;
  // Where the old name did not tell its number, the author's word stands.
  const isPlural = seemsPlural(oldName) === wasPlural ? (seemsPlural(entity.name) ?? wasPlural) : wasPlural;
  if (isPlural !== wasPlural) draft.notices.push(`${quote(entity.name)} is now ${isPlural ? 'plural' : 'singular'}.`);
  const written = numberTerm(isPlural, otherNumber(entity.name, isPlural));
  return written === textAt(draft.sources, term.head) ? [] : [replace(term.head, written)];
}

/** Has the wording of an entity that the draft has just renamed follow its new name, as `typed`. */
export function rewordEntity(draft: Draft, create: Node, oldName: string, typed: string): void {
  const block = (): EntityBlock => blockOf(draft.model, draft.current(create));
  draft.apply(numberChange(draft, block(), oldName));
  const renamed = block();
  const article = articleFor(renamed, oldName, typed);
  draft.apply([...articleChange(draft, renamed, article), ...properChange(draft, renamed, typed, article)]);
}
