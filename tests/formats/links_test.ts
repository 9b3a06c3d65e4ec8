import { assertEquals, assertRejects } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../src/core/input_error.ts";
import { packForLink, unpackFromLink } from "../../src/formats/links.ts";
import { seeded } from "../support/properties.ts";

Deno.test("a link gives back its text, and any cut is noticed", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.string({ unit: "grapheme", maxLength: 200 }),
      fc.nat(),
      async (text, cut) => {
        const packed = await packForLink(text, 1);
        assertEquals(await unpackFromLink(packed, 1), { text, version: 1 });
        await assertRejects(
          () => unpackFromLink(packed.slice(0, cut % packed.length), 1),
          InputError,
          "cut off",
        );
      },
    ),
    seeded(60),
  );
});

Deno.test("a link that is too new, or would be too large, says so", async () => {
  await assertRejects(
    async () => unpackFromLink(await packForLink("a", 2), 1),
    InputError,
    "newer Heirloom",
  );
  await assertRejects(() => packForLink("a".repeat(3_000_000), 1), InputError, "as a file");
});
