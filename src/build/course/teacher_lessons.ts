import { changedStep } from "../../course/checking/prepare.ts";
import type { Lesson } from "../../course/lesson.ts";
import { Mistake } from "../../course/mistake.ts";
import type { Compiler, Textbook } from "../../compiler/compiler.ts";
import { runConfined } from "../confined/confined.ts";
import type { RehearsalOrder } from "./rehearsal_process.ts";

const REHEARSAL_SECONDS = 30;
const REHEARSAL_SCRIPT = new URL("./rehearsal_process.ts", import.meta.url);

/** Plays every step of a teacher's lesson, and gives what it claims wrongly as `file:line: cause`. */
export async function rehearseConfined(
  lesson: Lesson,
  compiler: Compiler,
  textbook: Textbook,
): Promise<string[]> {
  const { file } = lesson;
  try {
    const steps = lesson.steps.flatMap((step) => [step, changedStep(step, compiler) ?? []].flat());
    const order: RehearsalOrder = { textbook, file, steps };
    const { output, ending } = await runConfined(
      REHEARSAL_SCRIPT,
      JSON.stringify(order),
      REHEARSAL_SECONDS,
    );
    if (ending === "finished") return JSON.parse(output);
    const cause = ending === "failed"
      ? "crashed or ran out of memory"
      : `took over ${REHEARSAL_SECONDS} seconds`;
    return [new Mistake(1, `Playing its scenes ${cause}.`).in(file)];
  } catch (error) {
    return [
      (error instanceof Mistake ? error : new Mistake(1, "Its code upset the rehearsal.")).in(file),
    ];
  }
}
