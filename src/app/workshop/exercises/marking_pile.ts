import * as v from "valibot";
import type { Submission } from "../../../formats/hand_in.ts";
import type { Mark } from "../../../marking/gradebook.ts";
import type { EntryFormat } from "../../storage/format.ts";
import { Slot } from "../../storage/slot.ts";
import { LARGE } from "../../storage/store.ts";

/** What is on the marking page. */
export interface MarkingPile {
  readonly submissions: readonly Submission[];
  /** The exercise to mark. Empty for every one that was handed in. */
  readonly exercise: string;
  /** The marks, once they are all in, and the editions of the checks that gave them. */
  readonly marked?: { readonly editions: string; readonly marks: readonly Mark[] };
}

const MAYBE_TEXT = v.optional(v.string());
const SUBMISSION = v.object({
  file: v.string(),
  student: v.string(),
  source: MAYBE_TEXT,
  work: v.optional(v.record(v.string(), v.string())),
  problem: MAYBE_TEXT,
});
const MARK = v.object({
  student: v.string(),
  file: v.string(),
  exercise: v.string(),
  score: v.number(),
  outOf: v.number(),
  passed: v.boolean(),
  problem: MAYBE_TEXT,
  checks: v.array(v.object({ title: v.string(), passed: v.boolean(), feedback: MAYBE_TEXT })),
});
const PILE = v.object({
  submissions: v.array(SUBMISSION),
  exercise: v.string(),
  marked: v.optional(v.object({ editions: v.string(), marks: v.array(MARK) })),
});

export const MARKING_FORMAT: EntryFormat<MarkingPile> = {
  name: `${LARGE}marking`,
  title: "Marking in progress",
  version: 1,
  initial: { submissions: [], exercise: "" },
  read: (value) => v.parse(PILE, value),
  preview: ({ submissions }) =>
    submissions.map(({ student, file }) => `${student}: ${file}`).join("\n"),
  merge: (present, incoming) =>
    present.submissions.length === 0 ? incoming : withSubmissions(present, incoming.submissions),
};

export const markingSlot: Slot<MarkingPile> = new Slot(MARKING_FORMAT);

/** A file that is dropped twice counts once. Two students' files of one name both count. */
export function withSubmissions(pile: MarkingPile, added: readonly Submission[]): MarkingPile {
  const all = [...pile.submissions, ...v.parse(PILE.entries.submissions, added)];
  const distinct = [...new Map(all.map((it) => [JSON.stringify(it), it])).values()];
  if (distinct.length === pile.submissions.length) return pile;
  const submissions = distinct.sort((a, b) =>
    a.file.localeCompare(b.file, "en", { numeric: true })
  );
  return { submissions, exercise: pile.exercise };
}
