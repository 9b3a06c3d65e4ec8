import * as v from "valibot";
import { type EntryFormat, mergeRecords } from "../../../storage/format.ts";
import { Slot } from "../../../storage/slot.ts";

// Version 2 added `answer`, so an attempt of version 1 needs no change.
const ATTEMPT = v.object({
  /** Whether any code has ever passed. It opens the solution, and says nothing of the hand-in. */
  hasPassed: v.boolean(),
  hintsSeen: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** The last code that passed, and the edition of the checks that it passed. */
  answer: v.optional(v.object({ source: v.string(), edition: v.string() })),
});

export type Attempt = v.InferOutput<typeof ATTEMPT>;
export type Attempts = Readonly<Record<string, Attempt>>;

export const UNTRIED: Attempt = { hasPassed: false, hintsSeen: 0 };

export const ATTEMPTS_FORMAT: EntryFormat<Attempts> = {
  name: "exercise progress",
  title: "Exercise progress",
  version: 2,
  initial: {},
  isCollection: true,
  read: (value) => v.parse(v.record(v.string(), ATTEMPT), value),
  preview: (attempts) =>
    Object.entries(attempts).map(([id, { hasPassed, hintsSeen, answer }]) =>
      `${id}: ${hasPassed ? "passed" : "not passed"}, hints seen: ${hintsSeen}\n${
        answer?.source ?? ""
      }`
    ).join("\n"),
  merge: (present, incoming) =>
    mergeRecords(present, incoming, (ours, theirs) => ({
      hasPassed: ours.hasPassed || theirs.hasPassed,
      hintsSeen: Math.max(ours.hintsSeen, theirs.hintsSeen),
      answer: theirs.answer ?? ours.answer,
    })),
};

const slot: Slot<Attempts> = new Slot(ATTEMPTS_FORMAT);

export function attemptAt(id: string, attempts: Attempts = slot.value): Attempt {
  return Object.hasOwn(attempts, id) ? attempts[id] : UNTRIED;
}

export function noteAttempt(id: string, change: Partial<Attempt>): void {
  slot.update((all) => ({ ...all, [id]: { ...attemptAt(id, all), ...change } }));
}
