import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Exercise, Verdict } from "../../../../course/exercise.ts";
import { store } from "../../../storage/browser_store.ts";
import type { EntryFormat } from "../../../storage/format.ts";
import { Slot } from "../../../storage/slot.ts";
import { draftFor } from "../draft.ts";
import { attemptAt, noteAttempt } from "./attempts.ts";

export const STUDENT_FORMAT: EntryFormat<string> = {
  name: "student name",
  title: "My name, for hand-ins",
  version: 1,
  initial: "",
  read: (value) => v.parse(v.string(), value),
  preview: (name) => name,
};

export const studentSlot: Slot<string> = new Slot(STUDENT_FORMAT);

/** What a hand-in would hold for one exercise, and how it would be marked. */
export interface Standing {
  readonly source: string;
  readonly isSolved: boolean;
  /** Known once unsolved code has been checked. */
  readonly verdict?: Verdict;
}

/** The last code of each exercise that this tab has seen fail. */
const failures = signal<Readonly<Record<string, { source: string; verdict: Verdict }>>>({});

/** The passing answer if there is one, or else the editor's code. Undefined if it is not begun. */
export function standingOf(exercise: Exercise): Standing | undefined {
  const { answer } = attemptAt(exercise.id);
  if (answer) return { source: answer.source, isSolved: answer.edition === exercise.edition };
  const { text: source, isTouched } = draftFor(exercise);
  if (!isTouched) return undefined;
  return { source, isSolved: false, verdict: failureOf(exercise, source) };
}

/** The code whose verdict is not known yet, and could change what is handed in or said of it. */
export function uncheckedCodeOf(exercise: Exercise): string | undefined {
  const { answer } = attemptAt(exercise.id);
  if (answer && answer.edition !== exercise.edition) return answer.source;
  const { text: source, isTouched } = draftFor(exercise);
  const isKnown = source === answer?.source || failureOf(exercise, source) !== undefined;
  return isTouched && !isKnown ? source : undefined;
}

/** Waits for a verdict on some code and files it, unless the work has been cleared meanwhile. */
export async function fileVerdict(
  exercise: Exercise,
  source: string,
  coming: Promise<Verdict>,
): Promise<void> {
  const { id, edition } = exercise;
  const { era } = store;
  const verdict = await coming;
  if (store.era !== era) return;
  const { answer } = attemptAt(id);
  const draft = draftFor(exercise);
  if (verdict.passed) {
    if (answer && answer.source !== source) draft.slot.keep(answer.source, "bettered");
    return noteAttempt(id, { hasPassed: true, answer: { source, edition } });
  }
  failures.value = { ...failures.value, [id]: { source, verdict } };
  if (answer?.source !== source || answer.edition === edition) return;
  if (draft.isTouched) draft.slot.keep(source, "outdated");
  else draft.write(source);
  noteAttempt(id, { answer: undefined });
}

function failureOf({ id }: Exercise, source: string): Verdict | undefined {
  const failure = failures.value[id];
  return failure?.source === source ? failure.verdict : undefined;
}
