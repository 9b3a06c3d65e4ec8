/** So many items, spread evenly over the list. The sweep in `tests/sweeps` takes them all. */
export function sampleOf<Item>(items: readonly Item[], count: number): Item[] {
  if (items.length <= count) return [...items];
  return Array.from(
    { length: count },
    (_, at) => items[Math.floor((at + 0.5) * items.length / count)],
  );
}
