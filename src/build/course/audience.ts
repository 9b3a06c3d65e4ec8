import type { Assignment } from "../../course/assignment.ts";
import type { LessonReading } from "./lesson_files.ts";
import type { ExerciseReading } from "./site_exercises.ts";

/** What a teacher's folder adds. */
export interface Course extends LessonReading, ExerciseReading {
  readonly assignments: readonly Assignment[];
}

/** A mistake can quote a note, a solution or a hidden check, so students only hear that there is one. */
const SOME_MISTAKE = "Some of your teacher's files have mistakes. Their terminal lists them.";

/** Leaves out all that is for the teacher alone, so that no file of the site holds it. */
export function forStudents(course: Course): Course {
  return {
    ...course,
    lessons: course.lessons.map((lesson) => ({
      ...lesson,
      notesHtml: "",
      steps: lesson.steps.map((step) => ({ ...step, notesHtml: "" })),
    })),
    assignments: withNotesAs(course.assignments, () => ""),
    mistakes: course.mistakes.length > 0 ? [SOME_MISTAKE] : [],
    warnings: [],
  };
}

/** An assignment's notes are folded away, because the teacher's screen may be on the projector. */
export function forTeacher(course: Course): Course {
  const folded = (html: string): string =>
    html && `<details><summary>For the teacher</summary>${html}</details>`;
  return { ...course, assignments: withNotesAs(course.assignments, folded) };
}

function withNotesAs(
  assignments: readonly Assignment[],
  shown: (notesHtml: string) => string,
): Assignment[] {
  return assignments.map((assignment) => ({
    ...assignment,
    stages: assignment.stages.map((stage) => ({
      ...stage,
      html: stage.html + shown(stage.notesHtml),
      notesHtml: "",
    })),
  }));
}
