import type { SentCode } from "./protocol/fields.ts";

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const WORD = /[\p{L}\p{M}]+/gu;

/** Leaves the student's name out of the comments. To change anything else could change the program. */
export function withoutName(code: SentCode, name: string): SentCode {
  const parts = new Set(name.toLowerCase().match(WORD)?.filter(({ length }) => length > 1));
  const cleaned = (comment: string): string =>
    comment.replace(WORD, (word) => parts.has(word.toLowerCase()) ? "…" : word);
  const files = Object.entries(code.files).map((
    [path, text],
  ) => [path, text.replace(COMMENT, cleaned)]);
  return { ...code, files: Object.fromEntries(files) };
}
