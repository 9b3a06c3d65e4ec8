import { InputError } from "../core/input_error.ts";

const MAX_QUOTED_CHARACTERS = 60;

/** A mistake on one line of a file. Lines count from 1. */
export class BadLine extends InputError {
  override name = "BadLine";

  constructor(readonly line: number, text: string, cause: string) {
    super(`Line ${line}, ${quoted(text)}: ${cause}`);
  }
}

/** Throws the `BadLine` for the line being read. */
export type Refuse = (cause: string) => never;

/** A person's text, cut short and with nothing in it that could steer a terminal. */
export function quoted(text: string): string {
  const start = text.slice(0, MAX_QUOTED_CHARACTERS).replaceAll("\t", " ");
  const ending = text.length > MAX_QUOTED_CHARACTERS ? "…" : "";
  return `"${start.replace(/\p{C}/gu, "\ufffd")}${ending}"`;
}
