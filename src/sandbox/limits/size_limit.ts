import { withCommas } from "../../core/with_commas.ts";

/** Past this, a list of objects takes most of a school laptop's memory, and the browser may crash. */
const MAX_ITEMS = 10_000_000;

/** Is given each collection that a learner's code is about to add to, and passes it on. */
export function checkSize<Collection>(collection: Collection): Collection {
  const items = Array.isArray(collection)
    ? collection.length
    : collection instanceof Map || collection instanceof Set
    ? collection.size
    : 0;
  if (items < MAX_ITEMS) return collection;
  throw new RangeError(
    `This ran out of memory: a collection holds ${
      withCommas(MAX_ITEMS)
    } items, and is still growing.`,
  );
}
