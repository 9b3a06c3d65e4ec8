import { Zombie } from "./zombie.ts";

/** The ordinary zombie. It walks and bites, and inherits all of that. */
export class Shambler extends Zombie {}
