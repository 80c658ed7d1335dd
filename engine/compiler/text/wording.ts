const LONGEST_QUOTE = 60;

/** An author's words within a message, cut short if they would swamp it. */
export function quote(text: string): string {
  return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
}

/** `a, b or c`, with the rest counted once there are too many to read. */
export function series(items: readonly string[], conjunction: 'and' | 'or', most = 12): string {
  if (items.length > most) return `${items.slice(0, most).join(', ')} ${conjunction} ${items.length - most} more`;
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** As in `20,000`. */
export function grouped(number: number): string {
  return number.toLocaleString('en-US');
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
