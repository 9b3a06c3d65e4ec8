import { Actor } from "./actor.ts";
import { InputError } from "./input_error.ts";
import type { Family } from "./recipe.ts";
import { nameOf, refusalOfPlace, subject } from "./refusals.ts";
import type { World } from "./world.ts";

type WorldClass = abstract new (...args: never[]) => World;

const homesOfFamilies = new Map<Family, WorldClass>();
/** Remembered for each class, to avoid searching the families every time that an actor is born. */
const homesOfClass = new WeakMap<object, readonly WorldClass[]>();

/** Says that these families can live only in that class of world, or in a subclass of it. */
export function setHome(families: readonly Family[], home: WorldClass): void {
  for (const family of families) homesOfFamilies.set(family, home);
}

/** Refuses anything that is not a new actor, with a real place, that can live in this world. */
export function requireNewcomer(actor: Actor, x: number, y: number, world: World): void {
  const homes = homesOfClass.get(actor?.constructor) ?? examineClassOf(actor);
  if (actor.id !== 0) {
    throw new InputError(`That ${actor.constructor.name} was added before. Make a new one.`);
  }
  if (!Number.isFinite(x) || !Number.isFinite(y)) throw refusalOfPlace(actor, x, y);
  for (const home of homes) {
    if (world instanceof home) continue;
    throw new InputError(`${subject(actor)} lives in a ${home.name}, not in ${nameOf(world)}.`);
  }
}

/** Refuses an actor that belongs to none of the families that a world has room for. */
export function requireFamily(actor: Actor, families: readonly Family[], world: World): void {
  if (families.some((family) => actor instanceof family)) return;
  const parents = families.map(({ name }) => name).join(" or ");
  throw new InputError(
    `${subject(actor)} cannot live in ${nameOf(world)}. Its class must extend ${parents}.`,
  );
}

/** Refuses a subclass that has hidden one of these accessors behind a field of the same name. */
export function requireNotRedeclared(actor: Actor, names: readonly string[]): void {
  const name = names.find((it) => Object.hasOwn(actor, it));
  if (name === undefined) return;
  throw new InputError(
    `${actor.constructor.name} declares ${name} again, so its world would not see it change. ` +
      `Remove that field, and assign this.${name} instead.`,
  );
}

/** Checks the first actor of its class, and returns the classes of world that it needs. */
function examineClassOf(actor: Actor): readonly WorldClass[] {
  if (!(actor instanceof Actor)) throw notAnActor(actor);
  requireNotRedeclared(actor, ["x", "y"]);
  const homes = [...homesOfFamilies].flatMap(([family, home]) =>
    actor instanceof family ? [home] : []
  );
  homesOfClass.set(actor.constructor, homes);
  return homes;
}

function notAnActor(value: unknown): InputError {
  if (typeof value === "function") {
    return new InputError(`${value.name} is a class. Add an object of it: new ${value.name}().`);
  }
  const given = typeof value === "object" && value !== null ? nameOf(value) : String(value);
  return new InputError(`Only an Actor can be added to a world, not ${given}.`);
}
