import { InputError } from "../core/input_error.ts";
import { withCommas } from "../core/with_commas.ts";
import { BadLine } from "./bad_line.ts";

const MAX_MEGABYTES = 32;
export const MAX_FILE_BYTES = MAX_MEGABYTES * 1024 * 1024;
export const MAX_LINES = 2_000_000;

/** How the files of Excel and LibreOffice begin, when they were not saved as CSV. */
const WORKBOOK_STARTS = [[0x50, 0x4b, 0x03, 0x04], [0xd0, 0xcf, 0x11, 0xe0]];
const BYTE_ORDER_MARKS = { utf8: [0xef, 0xbb, 0xbf], utf16le: [0xff, 0xfe], utf16be: [0xfe, 0xff] };
const BYTES_SAMPLED = 64;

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
  return split(decode(bytes), /\r\n|\n|\r/);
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

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16 !== undefined) return new TextDecoder(utf16).decode(bytes);
  const text = new TextDecoder().decode(bytes);
  const isUtf8 = !text.includes("\ufffd") || startsWith(bytes, BYTE_ORDER_MARKS.utf8);
  return isUtf8 ? text : new TextDecoder("windows-1252").decode(bytes);
}

function utf16Order(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, BYTE_ORDER_MARKS.utf16le)) return "utf-16le";
  if (startsWith(bytes, BYTE_ORDER_MARKS.utf16be)) return "utf-16be";
  // With no byte-order mark, Latin letters give it away: every other byte is zero.
  const sample = bytes.subarray(0, BYTES_SAMPLED);
  const mostlyZero = (parity: number): boolean =>
    sample.filter((byte, index) => index % 2 === parity && byte === 0).length > sample.length / 4;
  if (mostlyZero(1)) return "utf-16le";
  return mostlyZero(0) ? "utf-16be" : undefined;
}

function startsWith(bytes: Uint8Array, start: readonly number[]): boolean {
  return start.every((byte, index) => bytes[index] === byte);
}
