import { Adviser } from "../compiler/advice/adviser.ts";
import { openCompiler, readTextbook } from "../build/bundling/textbook.ts";
import { processMarker } from "../build/course/process_marker.ts";
import { workshopCode } from "../compiler/code.ts";
import type { WrittenExercise } from "../course/exercise.ts";
import { Mistake } from "../course/mistake.ts";
import { audit } from "../marking/audit/audit.ts";
import { reportOn } from "../marking/audit/report.ts";
import { print } from "./system/output.ts";

const ADVICE =
  `Add or mend a check. If a break does no harm, copy its line into a "harmless" block and indent the reason under it.`;

/** Prints each exercise's report as it is ready, and says whether all of them are sound. */
export async function auditExercises(exercises: readonly WrittenExercise[]): Promise<boolean> {
  const compiler = openCompiler();
  const adviser = new Adviser(compiler);
  const { script } = readTextbook();
  const marker = await processMarker(script, (source) => Promise.resolve(adviser.compile(source)));
  let [areRead, areSound] = [true, true];
  for (const written of exercises) {
    try {
      const result = await audit(
        written,
        compiler,
        (it, source) => marker.mark(it, workshopCode(source)),
      );
      print(reportOn(written, result));
      areSound &&= result.violations.length === 0;
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      print(`${written.id}: not audited\n  ${error.in(written.file)}`);
      areRead = false;
    }
  }
  if (!areSound) print(`\n${ADVICE}`);
  return areRead && areSound;
}
