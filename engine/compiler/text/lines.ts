/** Both count from 1. */
export interface LineAndColumn {
  readonly line: number;
  readonly column: number;
}

/** Indexes `text` once, so that each look-up is a binary search. */
export function lineLocator(text: string): (offset: number) => LineAndColumn {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return (offset) => {
    const index = Math.max(0, lastUpTo(starts, offset));
    return { line: index + 1, column: offset - (starts[index] ?? 0) + 1 };
  };
}

/** The index of the last of some ascending offsets that is not past `offset`, or -1. */
export function lastUpTo(offsets: readonly number[], offset: number): number {
  let [low, high] = [-1, offsets.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((offsets[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

/** The offset of the line's LF, or the end of the text. */
export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}

/** The text as the compiler takes it: with LF line ends, and no byte-order mark. */
export function plainLines(text: string): string {
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}
