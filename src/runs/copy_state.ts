/** A deep copy, and how many values it holds. */
export interface Copy<T> {
  readonly state: T;
  readonly weight: number;
}

/** What a copy may leave as it is, and what it cannot copy at all. */
export interface CopyRules {
  isShared(object: object): boolean;
  canCopy(value: object): boolean;
}

/** Our own classes store no closures, and freeze only what never changes. */
const OUR_RULES: CopyRules = {
  isShared: (object) => !ArrayBuffer.isView(object) && Object.isFrozen(object),
  canCopy: () => true,
};

/**
 * Copies an object and all that it can reach, keeping classes and shared references. Functions are
 * shared. Gives up past `maxWeight` values, or at one that the rules say cannot be copied.
 */
export function copyState<T extends object>(
  root: T,
  maxWeight = Infinity,
  rules = OUR_RULES,
): Copy<T> | undefined {
  let isFaithful = true;
  const copies = new Map<object, object>();
  let weight = 0;
  const copyOf = (value: unknown): unknown => {
    weight++;
    if (typeof value === "function") isFaithful &&= rules.canCopy(value);
    if (typeof value !== "object" || value === null) return value;
    const known = copies.get(value);
    if (known !== undefined) return known;
    isFaithful &&= rules.canCopy(value);
    if (!isFaithful || rules.isShared(value)) return value;
    const shell = shellOf(value);
    copies.set(value, shell);
    return shell;
  };
  const state = copyOf(root) as T;
  // A Map's loop also visits what is added during it, so long chains need no recursion.
  for (const [original, copy] of copies) {
    const size = Array.isArray(original) || ArrayBuffer.isView(original)
      ? (original as []).length
      : 0;
    if (weight + size > maxWeight) return undefined;
    if (ArrayBuffer.isView(original)) weight += size;
    else fill(copy, original, copyOf);
  }
  return isFaithful ? { state, weight } : undefined;
}

function shellOf(original: object): object {
  if (Array.isArray(original)) return [];
  if (original instanceof Map) return new Map();
  if (original instanceof Set) return new Set();
  if (ArrayBuffer.isView(original) || original instanceof Date || original instanceof RegExp) {
    return structuredClone(original);
  }
  // Spreading makes each field the copy's own, even where its class has an accessor of that name.
  return Object.setPrototypeOf({ ...original }, Object.getPrototypeOf(original));
}

function fill(copy: object, original: object, copyOf: (value: unknown) => unknown): void {
  if (Array.isArray(original)) {
    for (const item of original) (copy as unknown[]).push(copyOf(item));
  } else if (original instanceof Map) {
    for (const [key, item] of original) (copy as typeof original).set(copyOf(key), copyOf(item));
  } else if (original instanceof Set) {
    for (const item of original) (copy as typeof original).add(copyOf(item));
  } else {
    const fields = copy as Record<string, unknown>;
    for (const name of Object.keys(fields)) fields[name] = copyOf(fields[name]);
  }
}
