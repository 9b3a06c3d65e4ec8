// A learner's class has fields that the format cannot know, so those go by their own names.
import type { Actor } from "../../core/actor.ts";
import type { Kind } from "../../core/recipe.ts";
import { restoreState } from "./actor_state.ts";
import type { ActorState, OwnFields } from "./format.ts";

/** The plain fields in which an actor differs from a new one that is given its state. */
export function ownFieldsOf(actor: Actor, state: ActorState): OwnFields {
  const twin = new (actor.constructor as Kind)();
  restoreState(twin, state);
  const usual = plainFieldsOf(twin);
  return Object.fromEntries(
    Object.entries(plainFieldsOf(actor)).filter(([name, value]) => value !== usual[name]),
  );
}

/** A field that is gone from the class, or has another type now, is skipped. */
export function restoreOwnFields(actor: Actor, fields: OwnFields): void {
  for (const [name, value] of Object.entries(plainFieldsOf(actor))) {
    if (typeof fields[name] === typeof value) Reflect.set(actor, name, fields[name]);
  }
}

export function isPlain(value: unknown): boolean {
  return typeof value === "boolean" || typeof value === "string" || Number.isFinite(value);
}

function plainFieldsOf(actor: Actor): OwnFields {
  return Object.fromEntries(
    Object.entries(actor).filter(([, value]) => isPlain(value)),
  );
}
