import { errorsBy, executionBy, REAL_RULES } from "./kinds/posing.ts";
import type { Part, Program } from "./model/program.ts";
import type { Rules } from "./topics/topic.ts";

/** The place in a program where a wrong belief and the truth part ways. */
export interface Parting {
  readonly part: Part;
  /** How many lines the program has printed by then, which tells one visit to a line from another. */
  readonly linesPrinted: number;
}

/** Gives undefined if the belief makes no difference to this program. */
export function partingOf(program: Program, belief: Rules): Parting | undefined {
  const [errors, believedErrors] = [REAL_RULES, belief].map((rules) => errorsBy(rules, program));
  const disputed = [...errors.keys(), ...believedErrors.keys()]
    .find((part) => errors.has(part) !== believedErrors.has(part));
  if (disputed) return { part: disputed, linesPrinted: 0 };
  if (errors.size > 0) return undefined;
  const [real, believed] = [REAL_RULES, belief].map((it) => executionBy(it, program).moments);
  const moment =
    real.find(({ statement, effect }, at) =>
      statement !== believed[at]?.statement || effect !== believed[at].effect
    ) ?? (believed.length > real.length ? real.at(-1) : undefined);
  return moment && { part: moment.statement, linesPrinted: moment.linesPrinted };
}
