import * as v from "valibot";
import {
  type Corrections,
  fingerprintOfPiece,
  keyOfSplit,
  NO_CORRECTIONS,
} from "../../../marking/class/corrections.ts";
import type { Piece } from "../../../marking/class/piece.ts";
import type { Submission } from "../../../marking/class/submission.ts";
import type { Grading, Judgement } from "../../../marking/grades/grades.ts";
import type { RubricLine } from "../../../course/assignment.ts";
import { type EntryFormat, mergeRecords } from "../../storage/format.ts";
import { Slot } from "../../storage/slot.ts";
import { LARGE } from "../../storage/store.ts";

const POINTS = v.pipe(v.number(), v.minValue(0));
const JUDGEMENT = v.object({
  score: v.optional(POINTS),
  comment: v.optional(v.string()),
  attempt: v.optional(v.string()),
});
const LISTS = v.record(v.string(), v.array(v.string()));
const CORRECTIONS = v.object({
  chosen: LISTS,
  split: LISTS,
  joined: v.record(v.string(), v.string()),
});
const GRADING = v.object({
  weights: v.record(v.string(), POINTS),
  rubric: v.array(v.object({ id: v.string(), title: v.string(), outOf: POINTS })),
  judgements: v.record(v.string(), v.record(v.string(), JUDGEMENT)),
  corrections: v.optional(CORRECTIONS, { chosen: {}, split: {}, joined: {} }),
});

/** All that the teacher has decided. Version 1 has no corrections, and no `attempt` in a judgement. */
export interface Decisions extends Grading {
  readonly corrections: Corrections;
}

export const GRADING_FORMAT: EntryFormat<Decisions> = {
  name: `${LARGE}grading`,
  title: "Weights, rubric scores and comments",
  version: 2,
  initial: { weights: {}, rubric: [], judgements: {}, corrections: NO_CORRECTIONS },
  read: (value) => v.parse(GRADING, value),
  preview: ({ rubric, judgements }) =>
    [
      ...rubric.map(({ title, outOf }) => `${title}, out of ${outOf}`),
      ...Object.entries(judgements).flatMap(([student, lines]) =>
        Object.values(lines).map(({ score = "-", comment = "" }) =>
          `${student}: ${score} ${comment}`
        )
      ),
    ].join("\n"),
  merge: (present, incoming) => ({
    weights: { ...present.weights, ...incoming.weights },
    rubric: [...new Map([...present.rubric, ...incoming.rubric].map((it) => [it.id, it])).values()],
    judgements: mergeRecords(present.judgements, incoming.judgements, (a, b) => ({ ...a, ...b })),
    corrections: {
      chosen: { ...present.corrections.chosen, ...incoming.corrections.chosen },
      split: { ...present.corrections.split, ...incoming.corrections.split },
      joined: { ...present.corrections.joined, ...incoming.corrections.joined },
    },
  }),
};

export const gradingSlot: Slot<Decisions> = new Slot(GRADING_FORMAT);

export function setWeight(part: string, weight: number | undefined): void {
  gradingSlot.update((it) => {
    const { [part]: _before, ...others } = it.weights;
    return { ...it, weights: weight === undefined ? others : { ...others, [part]: weight } };
  });
}

export function changeRubric(change: (lines: readonly RubricLine[]) => RubricLine[]): void {
  gradingSlot.update((it) => ({ ...it, rubric: change(it.rubric) }));
}

export function judge({ key, attempt }: Submission, line: string, change: Judgement): void {
  changeJudgements(key, (lines) => ({ ...lines, [line]: { ...lines[line], ...change, attempt } }));
}

/** Lets the scores that were given to an earlier attempt stand for this one. */
export function confirmScores({ key, attempt }: Submission): void {
  changeJudgements(key, (lines) => withAttempt(lines, () => attempt));
}

export function tieScoresTo(submissions: readonly Submission[]): void {
  gradingSlot.update((it) => ({ ...it, judgements: tiedScores(it.judgements, submissions) }));
}

/**
 * Version 1 did not say which attempt was scored, so it was the one that is on the page now. It also
 * kept the scores of a student who has no number under the name of their file or folder.
 */
export function tiedScores(
  stored: Grading["judgements"],
  submissions: readonly Submission[],
): Grading["judgements"] {
  const judgements = { ...stored };
  for (const { key, id, attempt, pieces } of submissions) {
    const files = id === undefined ? pieces.map(({ file }) => file) : [];
    const formerKeys = [...files, ...files.map((it) => it.replace(/\/[^/]+$/, ""))]
      .map((it) => `file ${it}`);
    const own = [key, ...formerKeys].find((it) => it in judgements);
    if (own === undefined) continue;
    const lines = judgements[own];
    if (own !== key) delete judgements[own];
    judgements[key] = withAttempt(lines, (it) => it.attempt ?? attempt);
  }
  return judgements;
}

export function choose(key: string, piece: Piece): void {
  const fingerprint = fingerprintOfPiece(piece);
  correct(({ chosen }) => {
    const earlier = (chosen[key] ?? []).filter((it) => it !== fingerprint);
    return { chosen: { ...chosen, [key]: [...earlier, fingerprint] } };
  });
}

/** Gives a piece a row of its own. One that came by a join goes back to the row that it had. */
export function split(key: string, { path, owner = key }: Piece): void {
  correct(({ split, joined }) =>
    owner === key
      ? { split: { ...split, [key]: [...split[key] ?? [], path] } }
      : { joined: without(joined, (from) => from === owner) }
  );
}

export function join(key: string, to: string): void {
  correct(({ joined }) => ({ joined: { ...joined, [key]: to } }));
}

export function isCorrected(key: string, { chosen, split, joined }: Corrections): boolean {
  return key in chosen || key in split || Object.values(joined).includes(key);
}

export function undoCorrections(key: string): void {
  correct(({ chosen, split, joined }) => ({
    chosen: without(chosen, (it) => it === key),
    split: without(split, (it) => it === key),
    joined: without(joined, (from) => joined[from] === key || from.startsWith(keyOfSplit(key, ""))),
  }));
}

type Lines = Grading["judgements"][string];

function changeJudgements(key: string, change: (lines: Lines) => Lines): void {
  gradingSlot.update((it) => (
    { ...it, judgements: { ...it.judgements, [key]: change(it.judgements[key] ?? {}) } }
  ));
}

function withAttempt(lines: Lines, attemptOf: (judgement: Judgement) => string): Lines {
  return Object.fromEntries(
    Object.entries(lines).map(([id, it]) => [id, { ...it, attempt: attemptOf(it) }]),
  );
}

function correct(change: (corrections: Corrections) => Partial<Corrections>): void {
  gradingSlot.update((it) => ({
    ...it,
    corrections: { ...it.corrections, ...change(it.corrections) },
  }));
}

function without<Value>(
  record: Readonly<Record<string, Value>>,
  isDropped: (key: string) => boolean,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !isDropped(key)));
}
