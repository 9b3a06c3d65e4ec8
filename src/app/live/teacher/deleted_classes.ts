// Another tab, or the server, may still hold a class that the teacher has deleted. This list lets
// every page know that such a class is over. It has no names, and is not part of the work.
import * as v from "valibot";
import type { ClassIdentity } from "../../../live/protocol/facts.ts";
import type { EntryFormat } from "../../storage/format.ts";
import { readLoose, writeLoose } from "../../storage/loose_entry.ts";

/** Only the last few classes can still be held anywhere. */
const MOST_REMEMBERED = 20;

const DELETED = v.array(v.object({ id: v.string(), began: v.number() }));

type Deleted = v.InferOutput<typeof DELETED>;

export const DELETED_FORMAT: EntryFormat<Deleted> = {
  name: "heirloom-deleted-classes",
  title: "Live classes that were deleted",
  version: 1,
  initial: [],
  read: (value) => v.parse(DELETED, value),
  preview: ({ length }) => String(length),
};

export function isDeleted({ id }: ClassIdentity): boolean {
  return deleted().some((it) => it.id === id);
}

export function noteDeleted(identities: readonly ClassIdentity[]): void {
  const added = identities.filter((it) => !isDeleted(it)).map(({ id, began }) => ({ id, began }));
  if (added.length > 0) remember([...deleted(), ...added]);
}

export function noteRestored({ id }: ClassIdentity): void {
  remember(deleted().filter((it) => it.id !== id));
}

/** It is read afresh each time, because a tab that has just been woken has heard nothing. */
function deleted(): Deleted {
  return readLoose(DELETED_FORMAT);
}

function remember(classes: Deleted): void {
  const latest = classes.sort((a, b) => b.began - a.began).slice(0, MOST_REMEMBERED);
  writeLoose(DELETED_FORMAT, latest);
}
