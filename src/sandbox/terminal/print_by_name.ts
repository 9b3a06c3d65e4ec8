import { describe } from "../../xray/value.ts";

const OWN_WORDS = Symbol.for("nodejs.util.inspect.custom");

/** Makes the objects of one of our classes print as `Red #4`. Their fields lead to a whole world. */
export function printByName({ prototype }: { prototype: object }): void {
  Object.defineProperty(prototype, OWN_WORDS, {
    value(this: object): string {
      return this.toString === Object.prototype.toString ? describe(this).text : String(this);
    },
  });
}
