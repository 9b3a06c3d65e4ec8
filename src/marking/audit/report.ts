import type { WrittenExercise } from "../../course/exercise.ts";
import type { Audit } from "./verdicts.ts";

/** An audit for a terminal. A break's name has a line to itself, ready for a `harmless` block. */
export function reportOn({ id, file }: WrittenExercise, audit: Audit): string {
  const { caught, harmless, rewritesPassed, setAside, violations } = audit;
  const refused = setAside.breaks.length + setAside.rewrites.length;
  const counts = `breaks caught ${caught}, harmless ${harmless.length}; ` +
    `rewrites passed ${rewritesPassed}; refused by the compiler ${refused}`;
  return [
    `${id}: ${violations.length === 0 ? "sound" : `${violations.length} to mend`} (${counts})`,
    ...violations.map((finding) => `  ${finding.in(file).replaceAll("\n", "\n    ")}`),
  ].join("\n");
}
