/** What stands where Chord needs a text that nobody has written yet. */
export const PLACEHOLDER_TEXT = 'Write this text.';
