import { closest } from "fastest-levenshtein";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import { predictionOf, type Step } from "../lesson.ts";
import { Mistake } from "../mistake.ts";
import { COUNT_PATTERN } from "./claims.ts";

/** Claims of a compiled step that count a misspelt class. Its count is 0, so they may well hold. */
export function misspeltCountsIn(step: Step, textbook: Hierarchy): Mistake[] {
  const { scene, program } = step;
  const names = textbook.with(program?.index).classes.map(({ name }) => name);
  const claims = [
    ...scene?.expect ?? [],
    ...scene?.change?.expect ?? [],
    ...predictionOf(step)?.options.flatMap(({ means }) => means) ?? [],
  ];
  const isKnown = (kind: string): boolean =>
    names.includes(kind) || scene?.change?.to.includes(kind) === true;
  return claims.flatMap(({ text, line }) => {
    const kind = new RegExp(COUNT_PATTERN).exec(text)?.[1];
    if (kind === undefined || isKnown(kind)) return [];
    return new Mistake(
      line,
      `There is no class called ${kind} to count. The nearest is ${closest(kind, names)}.`,
    );
  });
}
