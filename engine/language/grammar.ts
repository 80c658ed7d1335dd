/** One place in a grammar pattern: a slot, or a choice among words. */
export interface PatternPart {
  readonly slot?: string;
  readonly words: readonly string[];
  readonly optional: boolean;
}

/** Reads `wind [up] the target` and `look in or inside the box`. */
export function readPattern(text: string): PatternPart[] {
  const unread = text.match(/[[\]]|[^\s[\]]+/g)?.toReversed() ?? [];
  const parts: PatternPart[] = [];
  let optional = false;
  for (let token = unread.pop(); token !== undefined; token = unread.pop()) {
    const next = unread.at(-1);
    const last = parts.at(-1);
    if (token === '[' || token === ']') optional = token === '[';
    else if (token === 'the' && next !== undefined && next !== '[' && next !== ']') {
      parts.push({ slot: next, words: [], optional });
      unread.pop();
    } else if (token === 'or' && last && !last.slot && next !== undefined) {
      parts[parts.length - 1] = { ...last, words: [...last.words, next] };
      unread.pop();
    } else parts.push({ words: [token], optional });
  }
  return parts;
}

export function slotsIn(pattern: string): string[] {
  return readPattern(pattern).flatMap(({ slot }) => slot ?? []);
}

/** The same for two patterns that differ only in what their slots are called. */
export function patternShape(pattern: string): string {
  return readPattern(pattern)
    .map(({ slot, words, optional }) => (optional ? '?' : '') + (slot ? '_' : words.join('|')))
    .join(' ');
}
