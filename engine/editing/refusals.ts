/** Reasons that several gestures and controls give. */

export const MEND_ERRORS_FIRST = 'Mend the story’s errors first.';
export const MEND_LINE_FIRST = 'This line has a mistake. Mend it in the source first.';
export const LINE_GONE = 'That line is no longer there.';
export const TEXT_GONE = 'That text is no longer there.';
export const SYMBOL_GONE = 'That is no longer there.';
export const NOT_READ_BACK = 'Chord would not read this text back as it is typed.';
export const AFTER_AN_ENDING = 'Nothing comes after an ending.';
