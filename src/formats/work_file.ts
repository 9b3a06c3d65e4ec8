import * as v from "valibot";
import { InputError } from "../core/input_error.ts";

const FORMAT = "heirloom-work";
const VERSION = 1;
export const MAX_WORK_FILE_MEGABYTES = 200;

/** The text of each stored entry, by name. */
export type Entries = Readonly<Record<string, string>>;

const HEADING = v.object({ format: v.literal(FORMAT), version: v.unknown() });
const CONTENTS = v.object({
  version: v.literal(VERSION),
  entries: v.record(v.string(), v.string()),
});

export function writeWorkFile(entries: Entries): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, entries }, null, 2);
}

/** Whether a text says that it is a work file, however damaged the rest of it may be. */
export function claimsToBeWorkFile(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text);
}

/** Throws an `InputError` that says why the text is no whole work file. */
export function readWorkFile(text: string): Entries {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    throw new InputError("That file is cut off, or is not one that Heirloom exported.");
  }
  if (!v.is(HEADING, file)) throw new InputError("That file was not exported by Heirloom.");
  if (Number(file.version) > VERSION) throw new InputError("That file is from a newer Heirloom.");
  if (!v.is(CONTENTS, file)) throw new InputError("That file is damaged.");
  return file.entries;
}
