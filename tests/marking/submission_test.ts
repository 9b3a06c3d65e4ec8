import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
import Papa from "papaparse";
import { csvOf } from "../../src/marking/gradebook.ts";
import { handInFileName, MAX_SUBMISSION_BYTES, writeHandIn } from "../../src/formats/hand_in.ts";
import secondHandIn from "../samples/hand_in_v2.json" with { type: "text" };
import firstHandIn from "../samples/hand_in_v1.json" with { type: "text" };
import { seeded } from "../support/properties.ts";
import { classIn, deliveryOf } from "./class_work.ts";

const utf8 = (text: string) => new TextEncoder().encode(text);
async function read(path: string, bytes: Uint8Array) {
  const [{ file, student, source, work, predictions, problem }] = await classIn([
    deliveryOf({ [path]: bytes }),
  ]);
  return {
    file,
    student,
    ...source && { source },
    ...work && { work },
    ...predictions && { predictions },
    ...problem && { problem },
  };
}

Deno.test("a hand-in of the first version opens", async () => {
  const { student, work } = await read("any name.txt", utf8(firstHandIn));
  assertEquals([student, Object.keys(work!)], ["Zoë", ["03-lazy-red", "04-mayfly"]]);
});

Deno.test("a hand-in of the second version opens, with its predictions and project", async () => {
  const { work, predictions } = await read("a.json", utf8(secondHandIn));
  assertEquals(predictions, { "03-overriding": { "A step": "An option" } });
  assertEquals(work, {
    "project-forest": { "red.ts": "export class Red {}\n", "Red.png": new Uint8Array([0, 1]) },
  });
});

Deno.test("any name and code survive a hand-in", async () => {
  const text = fc.string({ unit: "grapheme", maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(text, text, async (student, code) => {
      const file = handInFileName(student);
      assert(!/[\\/:]/.test(file));
      assertEquals(await read(file, utf8(writeHandIn(student, { one: code }))), {
        file,
        student: student || file.replace(".hand-in.json", ""),
        work: { one: code },
      });
    }),
    seeded(100),
  );
});

Deno.test("code reads the same however an editor saved it", async () => {
  const code = "// café\nclass A {}\n";
  const utf16 = new Uint8Array(Uint16Array.from(`\ufeff${code}`, (it) => it.charCodeAt(0)).buffer);
  const latin = Uint8Array.from(code, (it) => it.charCodeAt(0));
  for (const bytes of [utf8(`\ufeff${code.replaceAll("\n", "\r\n")}`), utf16, latin]) {
    assertEquals(await read("one.ts", bytes), { file: "one.ts", student: "one", source: code });
  }
});

Deno.test("a file that is no submission says why", async () => {
  for (
    const [text, says] of [
      ["", "empty"],
      ["PK\x03\x04", "not a text file"],
      ["%PDF-1.7", "not a text file"],
      [firstHandIn.slice(0, 90), "cut off"],
      [`{"format": "heirloom-work"}`, "not a hand-in"],
      [firstHandIn.replace(`"version": 1`, `"version": 4`), "newer Heirloom"],
      [firstHandIn.replace(`"Zoë"`, "7"), "damaged"],
      [" ".repeat(MAX_SUBMISSION_BYTES + 1), "limit of 4 MB"],
    ]
  ) assertStringIncludes((await read("one.ts", utf8(text))).problem!, says);
});

Deno.test("no name, file or feedback becomes a formula or another cell", async () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@ \t\r\n",;a1'), maxLength: 6 });
  await fc.assert(
    fc.property(text, text, text, (student, file, problem) => {
      const mark = {
        student,
        file,
        problem,
        exercise: "one",
        passed: false,
        checks: [],
        score: 0,
        outOf: 1,
      };
      const [head, row, ...more] = Papa.parse<string[]>(csvOf([mark]), { delimiter: "," }).data;
      assertEquals([row.length, more], [head.length, []]);
      for (const cell of row) assert(!/^\s*[=+\-@]/.test(cell), cell);
    }),
    seeded(300),
  );
});
