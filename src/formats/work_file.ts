import * as v from "valibot";
import { InputError } from "../core/input_error.ts";

const FORMAT = "heirloom-work";
const VERSION = 1;
export const MAX_WORK_FILE_MEGABYTES = 200;

/** The text of each stored entry, by name. */
export type Entries = Readonly<Record<string, string>>;

const STAMP = v.object({
  /** Of the content that this stamp is about. */
  fingerprint: v.string(),
  /** When the stamp was made, in milliseconds since 1970. It never decides what is newer. */
  time: v.number(),
  /** A version vector: how far the changes of each visit to Heirloom are in this content. */
  clock: v.record(v.string(), v.number()),
});
export const HISTORY = v.record(v.string(), STAMP);

export type Stamp = v.InferOutput<typeof STAMP>;
export type Clock = Stamp["clock"];
/** A stamp for each piece of work, by which an import tells newer work from older. */
export type History = Readonly<Record<string, Stamp>>;

export interface WorkFile {
  readonly entries: Entries;
  readonly history: History;
}

const HEADING = v.object({ format: v.literal(FORMAT), version: v.unknown() });
const CONTENTS = v.object({
  version: v.literal(VERSION),
  entries: v.record(v.string(), v.string()),
  // Releases 1 and 2 wrote none, and they ignore it.
  history: v.fallback(HISTORY, {}),
});

export function writeWorkFile(entries: Entries, history?: History): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, entries, history }, null, 2);
}

/** Whether a text says that it is a work file, however damaged the rest of it may be. */
export function claimsToBeWorkFile(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text);
}

/** Throws an `InputError` that says why the text is no whole work file. */
export function readWorkFile(text: string): WorkFile {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    throw new InputError("That file is cut off, or is not one that Heirloom exported.");
  }
  if (!v.is(HEADING, file)) throw new InputError("That file was not exported by Heirloom.");
  if (Number(file.version) > VERSION) throw new InputError("That file is from a newer Heirloom.");
  const { success, output } = v.safeParse(CONTENTS, file);
  if (!success) throw new InputError("That file is damaged.");
  return output;
}
