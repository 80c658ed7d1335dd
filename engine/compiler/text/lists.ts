/** Most lists here only ever hold one item, and pushing on an empty array makes room for seventeen. */
export function appended<T>(list: T[] | undefined, item: T): T[] {
  if (!list) return [item];
  list.push(item);
  return list;
}
