/** In UTF-16 units, over all of a story's files. */
export const MAX_SOURCE_LENGTH = 20 * 1024 * 1024;

/** Of blocks, of conditions, of imports, and of things and regions as they start. */
export const MAX_NESTING = 64;

/** Keeps the matcher's backtracking in proportion to the line. */
export const MAX_NAME_WORDS = 32;

/** Numbers live in 32 bits, with room to add two. */
export const MAX_NUMBER = 1_000_000_000;

/** A step is a statement run, a named condition asked, or so many of a condition's tests. */
export const MAX_TURN_STEPS = 200_000;
export const EXTRA_STEPS_PER_THING = 200;
export const TESTS_PER_STEP = 64;

/** Of rules that run within rules. */
export const MAX_RULE_DEPTH = 48;

/** Of all that is under way at once: rules, their blocks, and conditions that ask others. It keeps within the stack. */
export const MAX_RUNNING_DEPTH = 1000;

/** Markers may name phrases that have markers, this deep and this many times in one text. */
export const MAX_SPLICE_DEPTH = 8;
export const MAX_SPLICES = 2000;

/** In UTF-16 units, markers included. */
export const MAX_TURN_TEXT = 2_000_000;

/** How many things the player can hold, as in Sharpee. Clothes that are worn do not count. */
export const HANDS = 10;
