import type { Glossary } from "../lesson.ts";
import type { Mistake } from "../mistake.ts";

/** As much of a lesson as another file can refer to. */
export interface Outline {
  readonly slug: string;
  readonly stepTitles: readonly string[];
}

/** What lies around a file that is being read. What is left out is not checked. */
export interface Surroundings {
  readonly glossary?: Glossary;
  /** The lesson that has this slug, or had it. */
  readonly lessonCalled?: (slug: string) => Outline | undefined;
  /** An address that holds the image at a path. Throws an `InputError` if there is none. */
  readonly imageAt?: (path: string) => string;
  /** Hears of what may not be as its writer meant, but stops nothing. */
  readonly warn?: (doubt: Mistake) => void;
}
