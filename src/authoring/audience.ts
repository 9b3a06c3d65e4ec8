import type { Assignment } from "../course/assignment.ts";
import type { Contents } from "./selection.ts";

type Material = Pick<Contents, "lessons" | "assignments">;

/** Leaves out all that is for the teacher alone, so that no file of the site holds it. */
export function forStudents<Held extends Material>(course: Held): Held {
  return {
    ...course,
    lessons: course.lessons.map((lesson) => ({
      ...lesson,
      notesHtml: "",
      steps: lesson.steps.map((step) => ({ ...step, notesHtml: "" })),
    })),
    assignments: withNotesAs(course.assignments, () => ""),
  };
}

/** An assignment's notes are folded away, because the teacher's screen may be on the projector. */
export function forTeacher<Held extends Material>(course: Held): Held {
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
