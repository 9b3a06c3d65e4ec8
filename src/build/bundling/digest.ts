import { createHash } from "node:crypto";

const DIGITS = 16;

/** A short name that changes whenever any of the texts does. */
export function digestOf(texts: Iterable<string>): string {
  const hash = createHash("sha256");
  for (const text of texts) hash.update(text).update("\0");
  return hash.digest("hex").slice(0, DIGITS);
}
