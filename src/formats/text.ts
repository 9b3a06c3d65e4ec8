// The library that names encodings is large, so a screen imports this file when a file is opened.
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { chardet } from "jschardet";
import { InputError } from "../core/input_error.ts";
import type { Row } from "../worlds/shadowlife/recipe.ts";
import { BadLine } from "./bad_line.ts";
import { pictureFromLines } from "./forest_picture.ts";
import { linesIn, requireReadableSize } from "./lines.ts";
import { worldFromLines } from "./world_file.ts";

const ENCODINGS = ["utf-8", "utf-16le", "utf-16be", "windows-1252"];
const NOT_TEXT = "This is not a text file. Hand in a .ts file, a hand-in file or a zip.";
/** How the files of Excel and LibreOffice begin, when they were not saved as CSV. */
const WORKBOOK_STARTS = [[0x50, 0x4b, 0x03, 0x04], [0xd0, 0xcf, 0x11, 0xe0]];

/** The text of a file, in whichever encoding it was saved. Every reader of files starts here. */
export function textOf(bytes: Uint8Array): string {
  const maxBytes = Math.max(bytes.length, 1);
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes });
  // This decodes as a browser does, so a byte-order mark decides. It spells "utf-16-le" as "utf-16le".
  return legacyHookDecode(bytes, encoding?.replace("16-", "16"));
}

/** The lines of a text file, whatever its encoding and line ends. */
export function linesOf(bytes: Uint8Array): string[] {
  requireReadableSize(bytes.length);
  if (WORKBOOK_STARTS.some((start) => startsWith(bytes, start))) {
    throw new BadLine(1, "…", "this is a workbook, not text. Save it as CSV and open that.");
  }
  const lines = linesIn(textOf(bytes));
  const unreadable = lines.findIndex((line) => line.includes("\0"));
  if (unreadable >= 0) {
    throw new BadLine(
      unreadable + 1,
      "…",
      "this is not text in a known encoding. Save it as UTF-8.",
    );
  }
  return lines;
}

/** The text of a file of code, in any encoding and with any line ends that an editor may give it. */
export function decodeText(bytes: Uint8Array): string {
  let text: string;
  try {
    text = linesOf(bytes).join("\n");
  } catch {
    throw new InputError(NOT_TEXT);
  }
  if (text.includes("\0") || /^(%PDF|\{\\rtf)/.test(text)) throw new InputError(NOT_TEXT);
  if (text.trim() === "") throw new InputError("The file is empty.");
  return text;
}

/** Reads a world as people save it. Throws a `BadLine` for the first line that is wrong. */
export function readWorld(bytes: Uint8Array): Row[] {
  return worldFromLines(linesOf(bytes));
}

/** Reads a picture of a forest as people save it, and gives its rows of letters. */
export function readPicture(bytes: Uint8Array): string[] {
  return pictureFromLines(linesOf(bytes));
}

function startsWith(bytes: Uint8Array, start: readonly number[]): boolean {
  return start.every((byte, index) => bytes[index] === byte);
}
