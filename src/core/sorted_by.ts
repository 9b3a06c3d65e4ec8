/** Up to this many items, moving each into place is several times quicker than the language's sort. */
const FEW = 8;

/** A copy of the items, lowest rank first. Those of equal rank keep their order. */
export function sortedBy<Item>(items: readonly Item[], rankOf: (item: Item) => number): Item[] {
  if (items.length > FEW) return items.toSorted((a, b) => rankOf(a) - rankOf(b));
  const sorted = items.slice();
  for (let next = 1; next < sorted.length; next++) {
    const item = sorted[next];
    const rank = rankOf(item);
    let place = next;
    for (; place > 0 && rankOf(sorted[place - 1]) > rank; place--) {
      sorted[place] = sorted[place - 1];
    }
    sorted[place] = item;
  }
  return sorted;
}
