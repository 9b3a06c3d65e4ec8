import { InputError } from "../core/input_error.ts";
import type { Assignment } from "../course/assignment.ts";
import type { Exercise } from "../course/exercise.ts";
import { type Glossary, type Lesson, lessonCalled, numberOf } from "../course/lesson.ts";
import { slugOf } from "../course/reading/names.ts";

const RANGE = /^(\d+)(?:\s*[-–]\s*(\d+))?$/;
/** Stands for every lesson in the teacher's folder. */
const MINE = "mine";
/** A link as the `Typesetter` writes it. */
const LINK = /<a href="#\/(lessons|workshop\/exercises)\/([^"/?]+)[^>]*>(.*?)<\/a>/gs;

/** All that a site teaches. */
export interface Contents {
  readonly lessons: readonly Lesson[];
  readonly exercises: readonly Exercise[];
  readonly assignments: readonly Assignment[];
  readonly glossary: Glossary;
}

/** The lessons that a list such as `1-4,13-yellows,mine` names, in the order of the course. */
export function lessonsNamed(
  list: string,
  own: readonly Lesson[],
  added: readonly Lesson[],
): Lesson[] {
  const all = [...own, ...added];
  const chosen = list.split(",").map((it) => it.trim()).filter(Boolean).flatMap((word) => {
    const named = lessonCalled(slugOf(word), all);
    const [, first, last = first] = RANGE.exec(word) ?? [];
    const isInRange = (it: Lesson): boolean =>
      Number(numberOf(it)) >= Number(first) && Number(numberOf(it)) <= Number(last);
    const found = named ? [named] : word === MINE ? added : all.filter(isInRange);
    if (found.length > 0) return found;
    const slugs = all.map(({ slug }) => slug).join(", ");
    throw new InputError(`--only: "${word}" names no lesson. The lessons are ${slugs}.`);
  });
  if (chosen.length === 0) throw new InputError("--only needs a lesson, as in --only 1-4,7.");
  return all.filter((lesson) => chosen.includes(lesson));
}

/** Keeps those lessons and their exercises. A link to what is left out becomes plain text. */
export function keepingOnly(lessons: readonly Lesson[], all: Contents): Contents {
  const exercises = all.exercises.filter(({ lesson }) => !lesson || lessonCalled(lesson, lessons));
  const isGone = (route: string, name: string): boolean =>
    route === "lessons"
      ? all.lessons.some((it) => !lessons.includes(it) && lessonCalled(name, [it]))
      : !exercises.some(({ id }) => id === name);
  const unlinked = (html: string): string =>
    html.replace(LINK, (link, route, name, words) => isGone(route, name) ? words : link);
  return JSON.parse(JSON.stringify({ ...all, lessons, exercises }), (key, value) => {
    if (!/html$/i.test(key)) return value;
    return Array.isArray(value) ? value.map(unlinked) : unlinked(value);
  });
}
