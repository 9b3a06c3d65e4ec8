import { assertEquals, assertThrows } from "@std/assert";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { BadLine } from "../../src/formats/bad_line.ts";
import { linesOf, textOf } from "../../src/formats/text.ts";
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

Deno.test("UTF-8 reads as it was typed, however few its accents and however late they come", async () => {
  const unit = fc.oneof(fc.constantFrom(..."does nt.\n"), fc.constantFrom(..."’é—ß…ł学🙂"));
  await fc.assert(
    fc.property(fc.string({ unit }), (text) => assertEquals(textOf(utf8(text)), text)),
    seeded(300),
  );
  const long = `${"A long README. ".repeat(30_000)}It doesn’t end early.`;
  assertEquals(textOf(utf8(long)), long);
});

Deno.test("a file that is not text is refused with the cure", () => {
  assertThrows(() => linesOf(Uint8Array.of(0, 1, 2, 3, 200, 0, 0)), BadLine, "Save it as UTF-8");
});

Deno.test("UTF-16 with a byte-order mark is read rightly, however short the file", () => {
  const whole = "// Привет, Zoë 世界\r\nTree,0,0";
  for (let length = 1; length <= whole.length; length++) {
    const text = whole.slice(0, length);
    const littleEndian = Buffer.from(`\ufeff${text}`, "utf16le");
    assertEquals([textOf(littleEndian), textOf(Buffer.from(littleEndian).swap16())], [text, text]);
  }
});
