import { InputError } from "../core/input_error.ts";
import { withCommas } from "../core/with_commas.ts";
import { BadLine } from "./bad_line.ts";
import { textOf } from "./text.ts";

const MAX_MEGABYTES = 32;
export const MAX_FILE_BYTES = MAX_MEGABYTES * 1024 * 1024;
export const MAX_LINES = 2_000_000;

/** How the files of Excel and LibreOffice begin, when they were not saved as CSV. */
const WORKBOOK_STARTS = [[0x50, 0x4b, 0x03, 0x04], [0xd0, 0xcf, 0x11, 0xe0]];

/** Refuses a file by its size alone, so that it need not be read first. */
export function requireReadableSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new InputError(`The file is larger than the limit of ${MAX_MEGABYTES} MB.`);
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

/** The lines of a text, whatever its line ends. */
export function linesIn(text: string): string[] {
  return split(text, /\r\n|\n|\r/);
}

/** The lines of a file exactly as they are, but for CRLF and the last line end. */
export function exactLinesOf(bytes: Uint8Array): string[] {
  requireReadableSize(bytes.length);
  const lines = split(new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes), /\r?\n/);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

function split(text: string, lineEnd: RegExp): string[] {
  const lines = text.split(lineEnd, MAX_LINES + 2);
  if (lines.length - Number(lines.at(-1) === "") > MAX_LINES) {
    throw new InputError(
      `The file has more than the limit of ${withCommas(MAX_LINES)} lines.`,
    );
  }
  return lines;
}

function startsWith(bytes: Uint8Array, start: readonly number[]): boolean {
  return start.every((byte, index) => bytes[index] === byte);
}
