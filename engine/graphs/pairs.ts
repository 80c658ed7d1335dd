/** Each item with the one that follows it. */
export function pairsOf<T extends object | number>(items: readonly T[]): [T, T][] {
  const pairs: [T, T][] = [];
  let previous: T | undefined;
  for (const item of items) {
    if (previous !== undefined) pairs.push([previous, item]);
    previous = item;
  }
  return pairs;
}

/** As `pairsOf`, and the last with the first. */
export function pairsAround<T extends object | number>(ring: readonly T[]): [T, T][] {
  return pairsOf([...ring, ...ring.slice(0, 1)]);
}
