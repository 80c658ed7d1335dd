/** In UTF-16 units, over all of a story's files. */
export const MAX_SOURCE_LENGTH = 20 * 1024 * 1024;

/** Of blocks, of conditions and of imports. */
export const MAX_NESTING = 64;

/** Keeps the matcher's backtracking in proportion to the line. */
export const MAX_NAME_WORDS = 32;

/** Numbers live in 32 bits, with room to add two. */
export const MAX_NUMBER = 1_000_000_000;
