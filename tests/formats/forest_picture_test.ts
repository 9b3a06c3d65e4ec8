import { assertEquals, assertThrows } from "@std/assert";
import { BadLine } from "../../src/formats/bad_line.ts";
import { writePicture } from "../../src/formats/forest_picture.ts";
import { readPicture } from "../../src/formats/text.ts";
import { growForest } from "../../src/worlds/forest/mod.ts";
import { fuzz, SAVED_FORMS, utf8 } from "./saved_forms.ts";

const PICTURE = ["R...", ".YGB"];
const spread = (gap: string) => () => utf8(writePicture(PICTURE.map((row) => [...row].join(gap))));

const FORMS: typeof SAVED_FORMS = {
  ...SAVED_FORMS,
  "its Turn line": (text) => utf8(`Turn 12\n${text}\n`),
  "an indent": (text) => utf8(text.replace(/^/gm, "\t ")),
  "a word processor's dots": (text) => utf8(text.replace("...", "…")),
  "spaces between squares": spread(" "),
  "commas": spread(","),
  "semicolons": spread("; "),
  "tabs": spread("\t"),
};

for (const [name, save] of Object.entries(FORMS)) {
  Deno.test(`a picture with ${name} reads like the clean one`, () => {
    assertEquals(readPicture(save(writePicture(PICTURE))), PICTURE);
  });
}

const MISTAKES: [text: string, line: number, cause: string][] = [
  ["# mine\n..\n\n...", 4, "ragged"],
  ["..\n.X", 2, 'square 2 has the unknown letter "X"'],
  ["R,,G", 1, "square 2 is blank"],
  ["R  G", 1, "square 2 is blank"],
  ["Turn 0\n.\n\nTurn 1\n.", 4, "second picture"],
  ["\n", 1, "empty"],
  [".".repeat(2_001), 1, "at most 2,000"],
  [".\n".repeat(2_001), 2_001, "at most 2,000"],
];

for (const [text, line, cause] of MISTAKES) {
  Deno.test(`a picture is refused at line ${line}: ${cause}`, () => {
    assertEquals(assertThrows(() => readPicture(utf8(text)), BadLine, cause).line, line);
  });
}

Deno.test("any bytes give a forest or a line number", async () => {
  const words = [..."RYGB..…ß", "..\n", "Turn 1\n"];
  await fuzz((bytes) => growForest(1, { picture: readPicture(bytes) }), words);
});
