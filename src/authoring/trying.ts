// What is tried on a teacher's exercise or assignment before any student gets it.
import { wordsOf } from "../compiler/advice/diagnostic.ts";
import { workshopCode } from "../compiler/code.ts";
import type { Assignment, WrittenAssignment } from "../course/assignment.ts";
import type { Exercise, WrittenExercise } from "../course/exercise.ts";
import { Mistake } from "../course/mistake.ts";
import { sourcesOf } from "../formats/project/texts.ts";
import { feedbackOf } from "../marking/gradebook.ts";
import type { Marker } from "../marking/marker.ts";

/** Its lesson must exist, its solution must pass every check, and its starter must not. */
export async function mistakeInExercise(
  written: WrittenExercise,
  exercise: Exercise,
  lessonSlugs: readonly string[],
  marker: Marker,
): Promise<Mistake | undefined> {
  const { lesson, lessonLine, solution, starter, checks: { line } } = written;
  if (lesson && !lessonSlugs.includes(lesson)) {
    return new Mistake(lessonLine, `There is no lesson called "${lesson}".`);
  }
  const graded = exercise.graded ?? exercise;
  const solved = await marker.mark(graded, workshopCode(solution.code));
  if (!solved.passed) return new Mistake(line, `The solution fails. ${feedbackOf(solved)}`);
  const begun = await marker.mark(graded, workshopCode(starter));
  if (begun.passed) return new Mistake(line, "The starter passes every check.");
}

/** Its starter must compile, and its solution must pass the checks that were written for it. */
export async function mistakeInAssignment(
  written: WrittenAssignment,
  { stages }: Assignment,
  marker: Marker,
): Promise<Mistake | undefined> {
  const { compiled, diagnostics } = await marker.gear.compile({
    files: sourcesOf(written.starter),
  });
  if (!compiled) return new Mistake(1, `The starter does not compile. ${wordsOf(diagnostics[0])}`);
  for (const [at, { own }] of stages.entries()) {
    const verdict = own &&
      await marker.experiment(own, await marker.gear.compile(workshopCode(written.solution!.code)));
    if (verdict?.passed === false) {
      return new Mistake(
        written.stages[at].checks!.line,
        `The solution fails. ${feedbackOf(verdict)}`,
      );
    }
  }
}
