import type { Glossary, Lesson } from "../../course/lesson.ts";

/** Ours and then the teacher's, read and compiled. Written by the build. */
export const LESSONS: readonly Lesson[];
export const GLOSSARY: Glossary;
/** What is wrong in the teacher's folder, each as `file:line: cause`. */
export const MISTAKES: readonly string[];
/** What may not be as the teacher meant, in the same form. A built site has none. */
export const WARNINGS: readonly string[];
/** Set while a server watches the teacher's folder. It changes with every save. */
export const EDITION: string | undefined;
