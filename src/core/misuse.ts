import { Actor } from "./actor.ts";
import { InputError } from "./input_error.ts";
import type { Family } from "./recipe.ts";
import type { World } from "./world.ts";

interface Home {
  readonly name: string;
  readonly method: string;
  readonly families: readonly Family[];
}

const homes: Home[] = [];
/** Each class is looked into once: `instanceof` at every birth would slow a forest by a tenth. */
const homesOfClass = new WeakMap<object, readonly Home[]>();

/**
 * Says that these families cannot live without that kind of world, so every other refuses them.
 * It is known by one of its methods, which lets a world of one's own stand in for it.
 */
export function setHome<Kind extends World>(
  families: readonly Family[],
  world: abstract new (...args: never[]) => Kind,
  method: keyof Kind & string,
): void {
  homes.push({ name: world.name, method, families });
}

/** Refuses what no world could take in, and an actor that needs another kind of world. */
export function requireNewcomer(actor: Actor, world: World): void {
  const itsHomes = homesOfClass.get(actor?.constructor) ?? findHomes(actor);
  if (actor.id !== 0) {
    throw new InputError(`That ${actor.constructor.name} was added before. Make a new one.`);
  }
  for (const { name, method } of itsHomes) {
    if (method in world) continue;
    throw new InputError(`${subject(actor)} lives in a ${name}, not in ${nameOf(world)}.`);
  }
}

/** Refuses an actor that is of none of the families that a world has room for. */
export function requireFamily(actor: Actor, families: readonly Family[], world: World): void {
  if (families.some((family) => actor instanceof family)) return;
  const parents = families.map(({ name }) => name).join(" or ");
  throw new InputError(
    `${subject(actor)} cannot live in ${nameOf(world)}. Its class must extend ${parents}.`,
  );
}

/** Refuses an actor whose `x` or `y` is not a number, as after dividing by 0. */
export function requirePlace(actor: Actor): void {
  const { x, y } = actor;
  if (Number.isFinite(x) && Number.isFinite(y)) return;
  throw new InputError(`${subject(actor)} cannot stand at ${x}, ${y}: x and y must be numbers.`);
}

/** An object at the start of a sentence, such as `An Owl`. */
export function subject(object: object): string {
  return nameOf(object).replace("a", "A");
}

function findHomes(actor: Actor): readonly Home[] {
  if (!(actor instanceof Actor)) throw notAnActor(actor);
  const found = homes.filter(({ families }) => families.some((family) => actor instanceof family));
  homesOfClass.set(actor.constructor, found);
  return found;
}

function nameOf({ constructor: { name } }: object): string {
  return `${/^[AEIO]/.test(name) ? "an" : "a"} ${name}`;
}

function notAnActor(value: unknown): InputError {
  if (typeof value === "function") {
    return new InputError(`${value.name} is a class. Add an object of it: new ${value.name}().`);
  }
  const given = typeof value === "object" && value !== null ? nameOf(value) : String(value);
  return new InputError(`Only an Actor can be added to a world, not ${given}.`);
}
