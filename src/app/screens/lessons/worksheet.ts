import { type Block, type Lesson, predictionOf, type Step } from "../../../course/lesson.ts";

/**
 * The steps that a class can hold before the lesson: the questions, and what leads up to the first.
 * Any other step builds on an answer, and so gives it away.
 */
export function stepsOfWorksheet({ steps }: Lesson): readonly Step[] {
  const first = steps.findIndex(predictionOf);
  return first < 0 ? steps : steps.filter((step, at) => at < first || predictionOf(step));
}

/** A step's blocks up to and with its question, and the rest. */
export function splitAtQuestion(blocks: readonly Block[]): [readonly Block[], readonly Block[]] {
  const end = blocks.findIndex(({ type }) => type === "prediction") + 1;
  return [blocks.slice(0, end), blocks.slice(end)];
}
