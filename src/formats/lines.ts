import { InputError } from "../core/input_error.ts";
import { withCommas } from "../core/with_commas.ts";

const MAX_MEGABYTES = 32;
export const MAX_FILE_BYTES = MAX_MEGABYTES * 1024 * 1024;
export const MAX_LINES = 2_000_000;

/** Refuses a file by its size alone, so that it need not be read first. */
export function requireReadableSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new InputError(`The file is larger than the limit of ${MAX_MEGABYTES} MB.`);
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
