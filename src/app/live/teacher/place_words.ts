import { ASSIGNMENTS, EXERCISES } from "built:exercises";
import { LESSONS } from "built:lessons";
import { lessonCalled, numberedTitle } from "../../../course/lesson.ts";

const SCREENS: Readonly<Record<string, string>> = {
  "": "The home screen",
  "class": "The class page",
  "class/question": "The practice question",
};

/** A student's path, in words. A path that this page does not know gives only its screen's name. */
export function placeInWords(path: string): string {
  const [screen, name, part = "1"] = path.split("/");
  if (Object.hasOwn(SCREENS, path)) return SCREENS[path];
  const lesson = screen === "lessons" ? lessonCalled(name, LESSONS) : undefined;
  if (lesson) return `${numberedTitle(lesson)}, ${/^\d+$/.test(part) ? "step " : ""}${part}`;
  const assignment = screen === "assignments" && ASSIGNMENTS.find(({ id }) => id === name);
  if (assignment) return `${assignment.title}, stage ${part}`;
  if (name === "exercises" && EXERCISES.some(({ id }) => id === part)) return "An exercise";
  return screen.charAt(0).toUpperCase() + screen.slice(1);
}
