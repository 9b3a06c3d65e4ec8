import { MISCONCEPTIONS } from "./topics/mod.ts";
import type { Misconception } from "./topics/topic.ts";

/** Lessons that have no misconception of their own practise those of the lessons they build on. */
const BUILDS_ON: Readonly<Record<string, readonly string[]>> = {
  "11-substitution": ["06-polymorphism", "07-declared-types"],
  "12-composition": ["10-uml", "09-template-methods"],
  "15-generics": ["01-objects", "07-declared-types"],
  "16-testing": ["03-overriding", "14-tostring-equals"],
  "17-your-own-game": ["06-polymorphism", "09-template-methods"],
};

/** What the questions at the end of a lesson are about. */
export function misconceptionsAfter(lesson: string): Misconception[] {
  const lessons = Object.hasOwn(BUILDS_ON, lesson) ? BUILDS_ON[lesson] : [lesson];
  return MISCONCEPTIONS.filter(({ taughtIn: [slug] }) => lessons.includes(slug));
}
