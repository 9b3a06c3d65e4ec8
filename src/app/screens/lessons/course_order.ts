import { ASSIGNMENTS } from "built:exercises";
import { LESSONS } from "built:lessons";
import type { Lesson } from "../../../course/lesson.ts";

const OWN_GAME_LESSON = "17-your-own-game";

/** The course runs from the lessons on ideas, through the assignments, to those on games. */
export const LESSONS_ON_IDEAS: Lesson[] = LESSONS.filter(({ slug }) => slug !== OWN_GAME_LESSON);
export const LESSONS_ON_GAMES: Lesson[] = LESSONS.filter(({ slug }) => slug === OWN_GAME_LESSON);

/** Where the course goes on from the end of a lesson. */
export function wayOnFrom(lesson: Lesson): { label: string; route: string; isLesson?: boolean } {
  if (lesson === LESSONS_ON_IDEAS.at(-1) && ASSIGNMENTS.length > 0) {
    return { label: "Assignments", route: "assignments" };
  }
  const inOrder = [...LESSONS_ON_IDEAS, ...LESSONS_ON_GAMES];
  const next = inOrder.at(inOrder.indexOf(lesson) + 1);
  return next
    ? { label: "Next lesson", route: `lessons/${next.slug}/1`, isLesson: true }
    : { label: "All lessons", route: "lessons" };
}
