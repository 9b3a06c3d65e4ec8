import { assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { BadLine } from "../../src/formats/bad_line.ts";
import { linesOf } from "../../src/formats/lines.ts";
import { textOf } from "../../src/formats/text.ts";
import { seeded } from "../support/properties.ts";
import { utf16, utf8 } from "./saved_forms.ts";

const CODE = "// Écrit par Zoë, à la forêt\nclass Purple extends Red {}\n";

Deno.test("accents survive UTF-8, UTF-16 and Windows-1252", () => {
  const windows1252 = Uint8Array.from(CODE, (letter) => letter.charCodeAt(0));
  const marked = "\ufeff" + CODE;
  const forms = [utf8(CODE), utf8(marked), utf16(marked, true), utf16(marked, false), windows1252];
  assertEquals(forms.map(textOf), forms.map(() => CODE));
});

Deno.test("plain ASCII reads as it was written, however short", async () => {
  const unit = fc.constantFrom(..."R.,\n 0Tre#");
  await fc.assert(
    fc.property(fc.string({ unit }), (text) => assertEquals(textOf(utf8(text)), text)),
    seeded(500),
  );
});

Deno.test("UTF-16 with no byte-order mark is refused with the cure", () => {
  assertThrows(() => linesOf(utf16("Tree,0,0\n", true)), BadLine, "Save it as UTF-8");
});
