/** A read-only array whose items are made on demand, so that parts written for short recordings can read a long one. */
export function lazyList<T>(length: number, itemAt: (index: number) => T): T[] {
  const isIndex = (key: string | symbol): boolean =>
    typeof key === 'string' && Number(key) >= 0 && Number(key) < length;
  return new Proxy<T[]>([], {
    get(array, key): unknown {
      if (key === 'length') return length;
      return isIndex(key) ? itemAt(Number(key)) : Reflect.get(array, key);
    },
    has: (array, key) => isIndex(key) || key in array,
  });
}
