import type { Hierarchy } from "./hierarchy.ts";
import { entriesOf } from "./inspection.ts";
import { describe, type Value } from "./value.ts";

/** A picture with more than this could not be read. */
const MAX_OBJECTS = 40;
const MAX_FIELDS = 16;
/** From any actor, these would lead on to the whole world and bury the learner's own objects. */
const CROWDING_FIELDS = ["World.actors", "Game.keys", "Game.pointer"];

/** A variable or a field: a name, and either a plain value or an arrow to an object. */
export interface Binding {
  readonly name: string;
  readonly value: Value;
  /** The place of that object in the heap's list. */
  readonly target?: number;
}

/** The variables of one call, of the top of a file, or a class's statics. */
export interface Scope {
  readonly title: string;
  readonly bindings: readonly Binding[];
}

export interface HeapObject {
  readonly value: Value;
  /** How many arrows it takes to reach it from a variable, less one. */
  readonly depth: number;
  readonly bindings: readonly Binding[];
  /** Whether it has more fields or items than these. */
  readonly isCut: boolean;
}

/** The variables at one moment, and the objects that they lead to. */
export interface Heap {
  readonly scopes: readonly Scope[];
  readonly objects: readonly HeapObject[];
}

/** The fields that are plumbing, such as `Actor.engineRecord`, and would fill the picture. */
export function hiddenFieldsOf(hierarchy: Hierarchy): string[] {
  return hierarchy.classes.flatMap(({ members }) => members)
    .filter(({ id, kind, owner, name }) =>
      kind === "field" && (hierarchy.isHiddenMember(owner, name) || CROWDING_FIELDS.includes(id))
    )
    .map(({ id }) => id);
}

export function heapOf(
  variables: readonly (readonly [title: string, entries: readonly [string, unknown][]])[],
  hiddenFields: ReadonlySet<string>,
): Heap {
  const found = new Map<object, { readonly place: number; readonly depth: number }>();
  const bind = (depth: number) => ([name, item]: [string, unknown]): Binding => {
    const value = describe(item);
    if (value.className === undefined || value.className === "Direction") return { name, value };
    if (!found.has(item!) && found.size < MAX_OBJECTS) {
      found.set(item!, { place: found.size, depth });
    }
    return { name, value, target: found.get(item!)?.place };
  };
  const scopes = variables.map(([title, entries]) => ({ title, bindings: entries.map(bind(0)) }));
  const objects: HeapObject[] = [];
  // A Map's loop also visits what is added during it.
  for (const [object, { depth }] of found) {
    const entries = entriesOf(object).filter(([name]) => !isHidden(object, name, hiddenFields));
    const bindings = entries.slice(0, MAX_FIELDS).map(bind(depth + 1));
    objects.push({ value: describe(object), depth, bindings, isCut: entries.length > MAX_FIELDS });
  }
  return { scopes, objects };
}

function isHidden(object: object, field: string, hiddenFields: ReadonlySet<string>): boolean {
  const prototype = Object.getPrototypeOf(object);
  if (prototype === null) return false;
  return hiddenFields.has(`${prototype.constructor?.name}.${field}`) ||
    isHidden(prototype, field, hiddenFields);
}
