/** What stands where Chord needs a text that nobody has written yet. */
export const PLACEHOLDER_TEXT = 'Write this text.';

/** A text as a field shows it, in which the placeholder is no text at all. */
export function withoutPlaceholder(text: string): string {
  return text === PLACEHOLDER_TEXT ? '' : text;
}
