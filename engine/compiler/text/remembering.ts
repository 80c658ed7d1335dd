/** Works something out once for each object, and forgets it when the object goes. */
export function remembering<Key extends object, Value extends object>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.get(key) ?? known.set(key, compute(key)).get(key)!;
}
