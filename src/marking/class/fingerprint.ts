import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { bytesIn } from "../../formats/project/files.ts";

const DIGITS = 24;

/** A short name for some work, which is the same whenever the work is. */
export function fingerprintOf(work: unknown): string {
  const text = JSON.stringify(work, (_name, value) => {
    if (value instanceof Uint8Array) return digestOf(value);
    const isRecord = value?.constructor === Object;
    return isRecord ? Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1) : value;
  });
  return digestOf(bytesIn(text));
}

function digestOf(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes)).slice(0, DIGITS);
}
