import type { Declarations } from "../sandbox/declarations.ts";
import { hasSecrets } from "../xray/secrets.ts";
import { ownFieldsOf } from "../xray/value.ts";
import type { CopyRules } from "./copy_state.ts";

/** More than this at the top of the files is not worth comparing at each checkpoint. */
const MAX_VALUES = 100_000;
const COLLECTIONS: readonly unknown[] = [Array.prototype, Map.prototype, Set.prototype];

/**
 * What a learner's code keeps outside the world: its statics and top-level variables. A checkpoint
 * copies only the world, so it holds good just while these are as they were when the code loaded.
 */
export class ModuleState implements CopyRules {
  /** The classes and functions that can hide no state, because they close over nothing but their file. */
  private readonly plainFunctions: ReadonlySet<unknown>;
  private readonly loaded: unknown[] | undefined;
  private readonly constants: ReadonlySet<unknown>;

  constructor(private readonly declarations: Declarations, ours: readonly unknown[]) {
    const classes = [...declarations.classes.values()].map(({ type }) => type);
    this.plainFunctions = new Set([
      Object,
      ...ours,
      ...classes,
      ...declarations.functions.values(),
    ]);
    this.loaded = this.flatten();
    this.constants = new Set(this.loaded);
  }

  get isAsLoaded(): boolean {
    const { loaded } = this;
    const now = loaded && this.flatten();
    return now !== undefined && now.length === loaded!.length &&
      now.every((value, at) => Object.is(value, loaded![at]));
  }

  isShared(object: object): boolean {
    if (this.constants.has(object)) return true;
    const isFlat = (): boolean => Object.values(object).every((value) => Object(value) !== value);
    return !ArrayBuffer.isView(object) && Object.isFrozen(object) && isFlat() &&
      !(object instanceof Map || object instanceof Set);
  }

  /** False for whatever has state that no copy can reach, such as a closure or a `#field`. */
  canCopy(value: object): boolean {
    if (typeof value === "function") return this.plainFunctions.has(value);
    const prototype = Object.getPrototypeOf(value);
    if (COLLECTIONS.includes(prototype) || ArrayBuffer.isView(value)) return true;
    const isOrdinary = Object.prototype.toString.call(value) === "[object Object]" &&
      this.plainFunctions.has(prototype?.constructor) && !hasSecrets(value) &&
      !("next" in value && Symbol.iterator in value);
    return isOrdinary && Reflect.ownKeys(value).every((key) => {
      const property = Object.getOwnPropertyDescriptor(value, key)!;
      const isPlain = "value" in property ||
        !property.set && this.declarations.getters.has(property.get);
      return isPlain && property.enumerable && typeof key === "string";
    });
  }

  /** Every key and value that can be reached, in a fixed order. Undefined if some cannot be read. */
  private flatten(): unknown[] | undefined {
    const values: unknown[] = [
      ...this.declarations.variables.map(({ read }) => read()),
      ...[...this.declarations.classes.values()].flatMap(({ type }) =>
        ownFieldsOf(type as object).flat()
      ),
    ];
    const seen = new Set<unknown>();
    for (const value of values) {
      if (Object(value) !== value || seen.has(value)) continue;
      if (!this.canCopy(value as object)) return undefined;
      seen.add(value);
      if (typeof value === "function") continue;
      const parts = value instanceof Map || value instanceof Set
        ? [...value.entries()]
        : Array.isArray(value) || ArrayBuffer.isView(value)
        ? Object.entries(value)
        : ownFieldsOf(value as object);
      if (values.length + parts.length > MAX_VALUES) return undefined;
      values.push(parts.length);
      for (const [key, item] of parts) values.push(key, item);
    }
    return values;
  }
}
