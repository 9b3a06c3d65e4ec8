import { assert } from "@std/assert";
import * as fc from "fast-check";
import { BadLine } from "../../src/formats/bad_line.ts";

export const utf8 = (text: string) => new TextEncoder().encode(text);

export function utf16(text: string, littleEndian: boolean) {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  text.split("").forEach((unit, at) => view.setUint16(2 * at, unit.charCodeAt(0), littleEndian));
  return new Uint8Array(view.buffer);
}

/** Ways to save the same text, which every reader must see through. */
export const SAVED_FORMS: Record<string, (text: string) => Uint8Array> = {
  "a byte-order mark": (text) => utf8("\ufeff" + text),
  "UTF-16": (text) => utf16("\ufeff" + text, true),
  "big-endian UTF-16": (text) => utf16("\ufeff" + text, false),
  "Windows-1252": (text) => Uint8Array.from("# forêt\n" + text, (letter) => letter.charCodeAt(0)),
  "CRLF": (text) => utf8(text.replaceAll("\n", "\r\n")),
  "CR": (text) => utf8(text.replaceAll("\n", "\r")),
  "no final line end": (text) => utf8(text.trimEnd()),
  "empty rows": (text) => utf8("\n" + text.replaceAll("\n", '\n,,\n \t\n"";""\n')),
  "empty cells at the end": (text) => utf8(text.replaceAll("\n", ",,\n")),
  "lower case": (text) => utf8(text.toLowerCase()),
  "comments": (text) => utf8('"# a, b",,\n' + text.replaceAll("\n", " # one; two\n")),
};

/** Feeds a reader noise and near misses: each must give a result or name a line of the file. */
export function fuzz(read: (bytes: Uint8Array) => unknown, words: string[]) {
  const marks = [...',;\t"# \n\r\0\ufeff', "sep="];
  const nearMiss = fc.array(fc.constantFrom(...words, ...marks), { maxLength: 30 })
    .map((pieces) => utf8(pieces.join("")));
  return fc.assert(
    fc.property(fc.oneof(fc.uint8Array({ maxLength: 200 }), nearMiss, nearMiss), (bytes) => {
      try {
        read(bytes);
      } catch (error) {
        if (!(error instanceof BadLine)) throw error;
        const lineEnds = bytes.filter((byte) => byte === 10 || byte === 13).length;
        assert(error.line >= 1 && error.line <= lineEnds + 1);
        assert(!/\p{Cc}/u.test(error.message));
      }
    }),
    { seed: 3, numRuns: 3_000 },
  );
}
