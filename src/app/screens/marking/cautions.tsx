import type { JSX } from "preact";
import type { GradedTask, Grades } from "../../../marking/grades/grades.ts";
import { rareTasksIn } from "../../../marking/grades/rare_tasks.ts";
import { setWeight } from "./grading.ts";

/** Whether `Cautions` or `LackingChecks` has anything to say. */
export function isDoubtful(grades: Grades): boolean {
  return unscoredIn(grades) > 0 || grades.rows.some(({ ungraded }) => ungraded) ||
    rareTasksIn(grades).length > 0 ||
    grades.counted.some(({ lacksChecks }) => lacksChecks);
}

/** Why the totals may be lower than the teacher means. */
export function Cautions({ grades }: { grades: Grades }): JSX.Element {
  const unscored = unscoredIn(grades);
  const leaveOut = (task: GradedTask): void => {
    for (const { name } of grades.parts.filter((it) => it.task === task)) setWeight(name, 0);
  };
  return (
    <>
      {rareTasksIn(grades).map(({ task, words }) => (
        <p key={task.id} class="caution row rare-task">
          <span class="grow">{words} A weight of 0 leaves it out.</span>
          <button
            type="button"
            aria-label={`Leave it out: ${task.title}`}
            onClick={() => leaveOut(task)}
          >
            Leave it out
          </button>
        </p>
      ))}
      {unscored > 0 && (
        <p class="caution">
          Rubric lines are still to be scored for {unscored} of {grades.rows.length}{" "}
          students, and count as 0 until then. To score them, click a name in the gradebook.
        </p>
      )}
    </>
  );
}

export function LackingChecks({ tasks }: { tasks: readonly GradedTask[] }): JSX.Element | null {
  const lacking = tasks.filter(({ lacksChecks }) => lacksChecks).map(({ title }) => `“${title}”`);
  if (lacking.length === 0) return null;
  return (
    <p class="warning" role="alert">
      These marks leave out the hidden checks of{" "}
      {lacking.join(", ")}. To use them, start Heirloom with <code>--hidden-checks</code>.
    </p>
  );
}

function unscoredIn({ rows }: Grades): number {
  return rows.filter(({ judgements, ungraded }) =>
    !ungraded && judgements.some(({ score }) => score === undefined)
  )
    .length;
}
