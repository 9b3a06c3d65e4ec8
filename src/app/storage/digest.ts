import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

const DIGITS = 16;

/** A short name that changes whenever any of the texts does. Exported files hold these. */
export function digestOf(texts: readonly string[]): string {
  return bytesToHex(sha256(utf8ToBytes(texts.join("\n")))).slice(0, DIGITS);
}
