import { workshopCode } from "../../compiler/code.ts";
import { breaksOf } from "../../compiler/breaks/breaks.ts";
import type { Variant } from "../../compiler/breaks/variant.ts";
import type { Compiler } from "../../compiler/compiler.ts";
import { type Exercise, withHiddenChecks, type WrittenExercise } from "../../course/exercise.ts";
import { Mistake } from "../../course/mistake.ts";
import { prepareExercise } from "../prepare_exercise.ts";
import { type Audit, carryOutAudit, type Judge } from "./verdicts.ts";
import { rewritesOf } from "./rewrites.ts";

/** Each is marked by itself, so a solution of many pages would take many minutes. */
export const MAX_BREAKS = 500;

export interface AuditPlan {
  /** With its hidden checks too. */
  readonly exercise: Exercise;
  readonly breaks: readonly Variant[];
  readonly rewrites: readonly Variant[];
}

/** Tries all of an exercise's checks, hidden ones too, on breaks and rewrites of its solution. */
export async function audit(
  written: WrittenExercise,
  compiler: Compiler,
  judge: Judge,
): Promise<Audit> {
  const compiles = (source: string): boolean => compiler.check(workshopCode(source)).length === 0;
  return await carryOutAudit(written, planAudit(written, compiler), { judge, compiles });
}

/** The part of an audit that needs the compiler. */
export function planAudit(written: WrittenExercise, compiler: Compiler): AuditPlan {
  const exercise = prepareExercise(withHiddenChecks(written), compiler);
  const { solution, starter } = written;
  const [file] = compiler.open(workshopCode(solution.code));
  const breaks = breaksOf(file, starter, compiler.checker);
  const rewrites = rewritesOf(file, `${written.title} ${written.taskHtml}`, compiler.checker);
  if (breaks.length > MAX_BREAKS) {
    const cause =
      `This solution has ${breaks.length} breaks, and an audit tries at most ${MAX_BREAKS}.`;
    throw new Mistake(solution.line, cause);
  }
  return { exercise, breaks, rewrites };
}
