import { hasWorkFor } from "../class/submission.ts";
import type { GradedTask, Grades } from "./grades.ts";

const SMALL_MINORITY = 1 / 4;

export interface RareTask {
  readonly task: GradedTask;
  readonly words: string;
}

/** Tasks that lower everybody's percentage, though few handed them in. One stray file makes one. */
export function rareTasksIn({ counted, rows }: Grades): RareTask[] {
  if (counted.length < 2) return [];
  // Plain code and unread files do not say what was set.
  const telling = rows.map(({ submission }) => submission).filter(({ work }) => work);
  return counted.flatMap((task) => {
    const { length } = telling.filter((it) => hasWorkFor(it, task.id));
    const words =
      `Only ${length} of ${rows.length} students handed in “${task.title}”, but it counts in every total.`;
    return length <= telling.length * SMALL_MINORITY ? [{ task, words }] : [];
  });
}
