import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { withCommas } from "../../src/core/with_commas.ts";

Deno.test("a whole number gets its commas where English puts them", async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.integer({ min: -2_000, max: 2_000 }), fc.maxSafeInteger()), (count) => {
      assertEquals(withCommas(count), count.toLocaleString("en"));
    }),
    { seed: 1 },
  );
});
