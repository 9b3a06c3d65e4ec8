import type { Exports } from "../compiler/traced_modules.ts";

/**
 * Makes a file's exported constants throw if they are read before their line has run, as they do in
 * a real module. A ring of imports would otherwise see `undefined`, and go on with it.
 */
export function guardConstants(exports: Exports, names: readonly string[]): void {
  for (const name of names) {
    // The compiled file begins by setting each export to `undefined`, which does not count.
    let hasBegun = false;
    Object.defineProperty(exports, name, {
      configurable: true,
      enumerable: true,
      get(): never {
        throw new ReferenceError(`Cannot access '${name}' before initialization`);
      },
      set(value): void {
        if (hasBegun) Object.defineProperty(exports, name, { value, writable: true });
        hasBegun = true;
      },
    });
  }
}
