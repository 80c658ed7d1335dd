/** Works something out once for each object, and forgets it when the object goes. */
export function remembering<Key extends object, Value extends object | boolean>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = compute(key)));
    return value;
  };
}

const MOST_REMEMBERED = 20_000;

/** Works something out once for each text. */
export function byText<Value>(compute: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    if (known.size > MOST_REMEMBERED) known.clear();
    const value = known.get(text) ?? compute(text);
    known.set(text, value);
    return value;
  };
}
