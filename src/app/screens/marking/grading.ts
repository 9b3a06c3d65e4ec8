import * as v from "valibot";
import type { Grading, Judgement } from "../../../marking/grades/grades.ts";
import type { RubricLine } from "../../../course/assignment.ts";
import { type EntryFormat, mergeRecords } from "../../storage/format.ts";
import { Slot } from "../../storage/slot.ts";
import { LARGE } from "../../storage/store.ts";

const POINTS = v.pipe(v.number(), v.minValue(0));
const JUDGEMENT = v.object({ score: v.optional(POINTS), comment: v.optional(v.string()) });
const GRADING = v.object({
  weights: v.record(v.string(), POINTS),
  rubric: v.array(v.object({ id: v.string(), title: v.string(), outOf: POINTS })),
  judgements: v.record(v.string(), v.record(v.string(), JUDGEMENT)),
});

export const GRADING_FORMAT: EntryFormat<Grading> = {
  name: `${LARGE}grading`,
  title: "Weights, rubric scores and comments",
  version: 1,
  initial: { weights: {}, rubric: [], judgements: {} },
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
  }),
};

export const gradingSlot: Slot<Grading> = new Slot(GRADING_FORMAT);

export function setWeight(part: string, weight: number | undefined): void {
  gradingSlot.update((it) => {
    const { [part]: _before, ...others } = it.weights;
    return { ...it, weights: weight === undefined ? others : { ...others, [part]: weight } };
  });
}

export function changeRubric(change: (lines: readonly RubricLine[]) => RubricLine[]): void {
  gradingSlot.update((it) => ({ ...it, rubric: change(it.rubric) }));
}

export function judge(student: string, line: string, change: Judgement): void {
  gradingSlot.update((it) => {
    const lines = it.judgements[student];
    const changed = { ...lines, [line]: { ...lines?.[line], ...change } };
    return { ...it, judgements: { ...it.judgements, [student]: changed } };
  });
}
