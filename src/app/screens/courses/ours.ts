import { ASSIGNMENTS, EXERCISES } from "built:exercises";
import { GLOSSARY, LESSONS } from "built:lessons";
import type { Contents } from "../../../authoring/selection.ts";

const isOurs = ({ isTeachers }: { readonly isTeachers?: boolean }): boolean => !isTeachers;

/** What this page teaches, without anything that a teacher has added to it. */
export const OURS: Contents = {
  lessons: LESSONS.filter(isOurs),
  exercises: EXERCISES.filter(isOurs),
  assignments: ASSIGNMENTS.filter(isOurs),
  glossary: GLOSSARY,
};
