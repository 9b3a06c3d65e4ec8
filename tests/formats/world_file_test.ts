import { assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../src/core/mod.ts";
import { BadLine } from "../../src/formats/bad_line.ts";
import { MAX_FILE_BYTES, MAX_LINES } from "../../src/formats/lines.ts";
import { readWorld } from "../../src/formats/text.ts";
import * as file from "../../src/formats/world_file.ts";
import { shadowLifeRecipe } from "../../src/worlds/shadowlife/mod.ts";
import { fuzz, SAVED_FORMS, utf8 } from "./saved_forms.ts";

const CLEAN = "GoldenTree,128,-64\nThief,0,7\n";
const ROWS = [{ kind: "GoldenTree", x: 128, y: -64 }, { kind: "Thief", x: 0, y: 7 }];

const SPELLINGS: Record<string, string> = {
  "semicolons": CLEAN.replaceAll(",", ";"),
  "tabs": CLEAN.replaceAll(",", "\t"),
  "a sep line": "sep=|\n" + CLEAN.replaceAll(",", "|"),
  "quotes": CLEAN.replace(/[\w-]+/g, '"$&"'),
  "spaces around cells": CLEAN.replaceAll(",", " ,\t"),
  "spaces around quotes": CLEAN.replace(/[\w-]+/g, ' "$&" '),
  "whole decimals": CLEAN.replace(/\d+/g, "$&.0"),
  "decimal commas": CLEAN.replaceAll(",", ";").replace(/\d+/g, "$&,00"),
  "scientific notation that shows every digit": CLEAN.replace("128", "1.28E+02"),
  "a header": "Actor,X,Y\n" + CLEAN,
  "a header in another order": "y;what;x\n-64;GoldenTree;128\n7;Thief;0\n",
  "titles above a header": "Tree planting\nWeek,3,2024\n\nType,x,y\n" + CLEAN,
};

const FORMS = [
  ...Object.entries(SAVED_FORMS).map(([name, save]) => [name, save(CLEAN)] as const),
  ...Object.entries(SPELLINGS).map(([name, text]) => [name, utf8(text)] as const),
];

for (const [name, bytes] of FORMS) {
  Deno.test(`a world with ${name} reads like the clean file, unless strictly`, () => {
    assertEquals(readWorld(bytes), ROWS);
    const strictly = () => file.readWorldStrictly(bytes);
    if (name === "CRLF" || name === "no final line end") assertEquals(strictly(), ROWS);
    else assertThrows(strictly, BadLine);
  });
}

const MISTAKES: [text: string, line: number, cause: string][] = [
  ["Pad,0,0\nTheif,0,0", 2, "The nearest is Thief"],
  ["Gatherrer,0,0\nType,x,y\nPad,0,0", 1, "The nearest is Gatherer"],
  ["toString,0,0", 1, "no actor"],
  ["My world\nPad,0,0", 1, "start it with #"],
  ["Pad,0,0\nType,x,y", 2, "a header comes once"],
  ["Tree,x,y\nPad,0,0", 1, "whole number"],
  ["# note\r\n\r\nType,x,y\r\nPad,0", 4, "y is missing"],
  ["Pad,,0", 1, "x is missing"],
  ["#REF!,0,0", 1, "no actor"],
  ["Pad,0,0,,9", 1, "one value too many"],
  ["Pad,0.5,0", 1, "whole number"],
  ["Pad,0x40,0", 1, "whole number"],
  ["Pad,1.02E+03,0", 1, "whole number"],
  ["Pad;1.000;0", 1, "could be 1 or 1000"],
  ['Pad,"8,000",0', 1, "could be 8 or 8000"],
  ["Pad,2147483648,0", 1, "to 2147483647"],
  ["PK\x03\x04", 1, "Save it as CSV"],
];

for (const [text, line, cause] of MISTAKES) {
  Deno.test(`${JSON.stringify(text)} is refused at line ${line}`, () => {
    assertEquals(assertThrows(() => readWorld(utf8(text)), BadLine, cause).line, line);
  });
}

Deno.test("any world that is written reads back the same, in order", async () => {
  const kind = fc.constantFrom(...shadowLifeRecipe.kinds.map(({ name }) => name));
  const row = fc.record({ kind, x: fc.integer(), y: fc.integer() }, { noNullPrototype: true });
  await fc.assert(
    fc.property(fc.array(row), (rows) => {
      const bytes = utf8(file.writeWorld(rows));
      assertEquals([readWorld(bytes), file.readWorldStrictly(bytes)], [rows, rows]);
    }),
    { seed: 1 },
  );
});

Deno.test("any bytes give a world or a line number", async () => {
  const words = ["Tree", "Pad,0,0\n", "x", "y", "Type,x,y\n", "64", "-", ".", "e+"];
  for (const read of [readWorld, file.readWorldStrictly]) await fuzz(read, words);
});

Deno.test("a file past a limit is refused by the name of the limit", () => {
  assertThrows(() => readWorld(new Uint8Array(MAX_FILE_BYTES + 1)), InputError, "32 MB");
  assertThrows(() => file.worldFromText("\n".repeat(MAX_LINES + 1)), InputError, "2,000,000");
});
