/** Works an answer out once for each key, which suits a measurement that no slider changes. */
export function remembered<Key, Answer>(measure: (key: Key) => Answer): (key: Key) => Answer {
  const known = new Map<Key, Answer>();
  return (key) => {
    if (!known.has(key)) known.set(key, measure(key));
    return known.get(key) as Answer;
  };
}
