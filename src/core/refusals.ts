import { InputError } from "./input_error.ts";

/** An object at the start of a sentence, such as `An Owl`. */
export function subject(object: object): string {
  return nameOf(object).replace("a", "A");
}

/** An object in the middle of a sentence, such as `an Owl`. */
export function nameOf({ constructor: { name } }: object): string {
  return `${/^[AEIO]/.test(name) ? "an" : "a"} ${name}`;
}

/** For a place that is not two numbers, as after dividing by 0. */
export function refusalOfPlace(actor: object, x: number, y: number): InputError {
  return new InputError(`${subject(actor)} cannot stand at ${x}, ${y}: x and y must be numbers.`);
}
