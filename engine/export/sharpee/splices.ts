import type { StorySymbol } from '../../compiler/analysis/model';
import { entityMadeBy } from '../../compiler/analysis/symbols';
import { indentOf } from '../../compiler/syntax/placing';
import { closest, type Node } from '../../compiler/syntax/tree';
import { type Edit, replace } from '../../compiler/text/change';
import { seamFor } from '../../compiler/text/seams';
import type { Span } from '../../compiler/text/span';
import { hasText } from './phrase-facts';
import type { StoryView } from './story-view';

/** A marker that names a phrase, with the text on each side of it as that is written. */
export interface Splice {
  readonly prose: Node;
  /** With its braces. */
  readonly span: Span;
  /** The likeliest of `phrases`, which are all that it could turn out to mean. */
  readonly phrase: StorySymbol;
  readonly phrases: readonly StorySymbol[];
  readonly before: string;
  readonly after: string;
}

export function splicesIn(view: StoryView, prose: Node): Splice[] {
  const references = view.referencesIn(prose);
  const firsts = references.filter(({ span }, at) => references[at - 1]?.span.start !== span.start);
  return firsts.flatMap(({ span: { file, start, end }, symbol }) => {
    const phrases = references.flatMap((other) => (other.span.start === start ? other.symbol : []));
    if (!phrases.every(hasText)) return [];
    return {
      prose,
      span: { file, start: start - 1, end: end + 1 },
      phrase: phrases.find(({ owner }) => !owner) ?? symbol,
      phrases,
      before: view.text({ span: { ...prose.span, end: start - 1 } }),
      after: view.text({ span: { ...prose.span, start: end + 1 } }),
    };
  });
}

export function allSplices(view: StoryView): Splice[] {
  return view.find('prose').flatMap((prose) => splicesIn(view, prose));
}

export function isRoomDescription(view: StoryView, { parent }: Node): boolean {
  const isDescription = parent?.form === 'create' || parent?.form === 'first-time';
  return isDescription && entityMadeBy(view.model, closest(parent, 'create'))?.kind === 'room';
}

/** Whether Sharpee fills this marker at all. */
export function isFilled(view: StoryView, { prose, phrases }: Splice): boolean {
  return isRoomDescription(view, prose) && phrases.every(({ owner }) => !owner);
}

/** `before`, a marker's `text` and `after`, joined as Fretboard says them. */
export function joined(before: string, text: string, after: string): string {
  const start = before + seamFor(before, text) + text;
  return /^([ .,;:!?]|$)/.test(after) ? start.replace(/ $/, '') + after : start + after;
}

/** What Sharpee puts before a marker's text. It looks past earlier markers. */
export function seamInSharpee(before: string): string {
  const prose = before.replace(/\{[a-z][a-z0-9-]*\}/g, (marker) => (marker === '{br}' ? '\n' : ''));
  if (/(^|\n\s*\n)\s*$/.test(prose)) return '';
  return /[.?!;:]\s*$/.test(prose) ? ' ' : ', ';
}

/** Writes a text in a marker's place. */
export function writeOut(view: StoryView, { prose, span, before, after }: Splice, text: string): Edit {
  const whole = joined(before, text.replaceAll('\n\n', `\n\n${indentOf(view, prose)}`), after);
  if (whole.trim() === '') return replace(span, '{br}');
  const takesSpace = !whole.startsWith(before);
  const [start, kept] = takesSpace ? [span.start - 1, before.length - 1] : [span.start, before.length];
  const middle = whole.slice(kept, whole.length - after.length);
  // A line of prose that began with a space would be indented another way.
  const gap = middle === '' && /(^|\n\s*)$/.test(before) ? after.length - after.trimStart().length : 0;
  return replace({ ...span, start, end: span.end + gap }, middle);
}

/** Written text as lines at the margin. */
export function atMargin(text: string): string[] {
  return text
    .trim()
    .split('\n')
    .map((line) => line.trim());
}
