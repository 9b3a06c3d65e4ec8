import { assertEquals } from "@std/assert";

// A test does something, and then says what it expects. Put one of your own in this one's place.
Deno.test("a list grows when it is given something", () => {
  const pets = ["cat"];
  pets.push("dog");
  assertEquals(pets.length, 2);
});
