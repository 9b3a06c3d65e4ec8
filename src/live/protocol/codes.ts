import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils.js";

const ID_BYTES = 16;
const TAG_DIGITS = 4;
export const CODE_LENGTH = 6;
/** There are no vowels, so that a code spells no word, and nothing that looks like another sign. */
const CODE_SIGNS = "BCDFGHJKMNPRTVWX34679";

/** A secret, a key or the ID of a class. */
export function newId(): string {
  return bytesToHex(randomBytes(ID_BYTES));
}

/**
 * The ID by which the teacher knows a student. Their secret cannot be worked out from it. It differs
 * from class to class, because somebody else may sit at that computer in the next class.
 */
export function studentIdOf(secret: string, classId: string): string {
  return bytesToHex(sha256(hexToBytes(secret + classId)).slice(0, ID_BYTES));
}

/** A few digits of a student's ID, which tell two students with one name apart. */
export function tagOf(student: string): string {
  return student.slice(0, TAG_DIGITS);
}

export function newCode(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(CODE_LENGTH));
  return [...numbers].map((number) => CODE_SIGNS[number % CODE_SIGNS.length]).join("");
}

/** Capitals, spaces and dashes do not matter in a code. */
export function tidyCode(typed: string): string {
  return typed.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}
