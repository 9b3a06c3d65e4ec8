// Only the class that this browser ran last is carried on. The note of it is not part of the work,
// so a class in an imported file cannot take the place of the one that is running.
import * as v from "valibot";
import type { ClassIdentity } from "../../../live/protocol/facts.ts";
import type { EntryFormat } from "../../storage/format.ts";
import { readLoose, writeLoose } from "../../storage/loose_entry.ts";

const LAST_CLASS = v.object({ id: v.string(), began: v.number() });

type LastClass = v.InferOutput<typeof LAST_CLASS> | undefined;

export const LAST_CLASS_FORMAT: EntryFormat<LastClass> = {
  name: "heirloom-last-class",
  title: "The live class that was run last",
  version: 1,
  initial: undefined,
  read: (value) => v.parse(LAST_CLASS, value),
  preview: (last) => last?.id ?? "",
};

export function lastClass(): LastClass {
  return readLoose(LAST_CLASS_FORMAT);
}

/** A tab that has been asleep may still be at an earlier class. */
export function noteRunning({ id, began }: ClassIdentity): void {
  if (began > (lastClass()?.began ?? 0)) writeLoose(LAST_CLASS_FORMAT, { id, began });
}
