import { assertThrows } from "@std/assert";
import { assertEquals as learnersAssertEquals } from "../../src/library/assert.ts";

Deno.test("a failure names a function, and does not print its code", () => {
  class Dog {
    greet = () => "Woof";
  }
  assertThrows(
    () => learnersAssertEquals(new Dog(), new Dog()),
    Error,
    "got Dog { greet: the function greet }.",
  );
});
