import { shortlistAt } from '../compiler/syntax/candidates';
import { PROSE_GUARD } from '../compiler/syntax/prose';
import type { FormId } from '../language/forms';
import { LIKE_A_LINE, LIKE_A_STATEMENT } from '../export/sharpee/rules/phrase-uses';

/** Whether Fretboard or Sharpee would take a paragraph for one of the lines that this form can hold. */
function looksLikeChord(paragraph: string, holder: FormId): boolean {
  if (holder === 'phrase') return LIKE_A_STATEMENT.test(paragraph);
  if (holder === 'story-chapter-row') return paragraph.startsWith('begins when ');
  const [word = ''] = /^[a-z-]+/.exec(paragraph) ?? [];
  return holder === 'create' && (LIKE_A_LINE.test(paragraph) || shortlistAt('create', word).keyed.length > 0);
}

/** Settled text as it has to be written for every paragraph to be read as prose. */
export function guardedProse(text: string, holder: FormId): string {
  const paragraphs = text.split('\n\n');
  return paragraphs.map((paragraph) => (looksLikeChord(paragraph, holder) ? PROSE_GUARD : '') + paragraph).join('\n\n');
}
