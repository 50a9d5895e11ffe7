/** An item is in the group of each of its keys. */
export function groupBy<T, Key>(items: Iterable<T>, keysOf: (item: T) => Key[]): Map<Key, T[]> {
  const groups = new Map<Key, T[]>()
  for (const item of items) {
    for (const key of keysOf(item)) {
      if (!groups.has(key)) groups.set(key, [])
      groups.get(key)?.push(item)
    }
  }
  return groups
}
