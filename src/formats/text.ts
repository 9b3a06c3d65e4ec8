import { analyse } from "chardet";

/** Any lesson or submission is judged whole. A larger file would take seconds. */
const BYTES_JUDGED = 4 * 1024 * 1024;
/** `TextDecoder` has none of these, and nearly any file of three bytes passes for UTF-32. */
const NO_DECODER = /^(UTF-32|ISO-2022-(KR|CN))/;

/** The text of a file, in whichever encoding it was saved. Every reader of files starts here. */
export function textOf(bytes: Uint8Array): string {
  const best = analyse(bytes.subarray(0, BYTES_JUDGED)).find(({ name }) => !NO_DECODER.test(name));
  return new TextDecoder(best?.name).decode(bytes);
}
