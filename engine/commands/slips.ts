/** Slips of the fingers. */

/** Up to this length, a word with one letter changed or added is usually another real word. */
const SHORT = 4;
/** From this length a word is still plain with two slips in it. */
const LONG = 9;

function isWithin(slips: number, typed: string, word: string, isShort: boolean): boolean {
  if (typed === word) return true;
  if (slips === 0) return false;
  let at = 0;
  while (typed[at] === word[at]) at++;
  const goesOn = (typedSkip: number, wordSkip: number): boolean =>
    isWithin(slips - 1, typed.slice(at + typedSkip), word.slice(at + wordSkip), isShort);
  const isSwapped = typed[at] === word[at + 1] && typed[at + 1] === word[at];
  const isDoubled = at > 0 && typed[at] === typed[at - 1];
  return (
    (isSwapped && goesOn(2, 2)) ||
    goesOn(0, 1) ||
    ((isDoubled || !isShort) && goesOn(1, 0)) ||
    (!isShort && goesOn(1, 1))
  );
}

/** The words that `typed` could be a slip for. A first letter is seldom wrong, unless it is swapped with the second. */
export function wordsNear(typed: string, words: Iterable<string>): string[] {
  const isNear = (word: string): boolean =>
    word !== typed &&
    word.length > 2 &&
    (word[0] === typed[0] || (word[0] === typed[1] && word[1] === typed[0]) || word.length > 5) &&
    isWithin(
      Math.min(word.length, typed.length) < LONG ? 1 : 2,
      typed,
      word,
      Math.min(word.length, typed.length) <= SHORT,
    );
  return [...new Set(words)].filter(isNear);
}
