export { Actor } from "./actor.ts";
export { Direction } from "./direction.ts";
export type { ActorView, Frame, Looks, WorldEvent } from "./frame.ts";
export { InputError } from "./input_error.ts";
export { Mover } from "./mover.ts";
export { Random } from "./random.ts";
export type { Kind, Recipe } from "./recipe.ts";
export { World } from "./world.ts";
