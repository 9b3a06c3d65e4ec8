import { changedStep } from "../../course/checking/prepare.ts";
import type { Lesson } from "../../course/lesson.ts";
import { Mistake } from "../../course/mistake.ts";
import type { Compiler, Textbook } from "../../compiler/compiler.ts";
import { Stopped } from "../../sandbox/channel/channel.ts";
import { processChannel } from "../../sandbox/channel/process_port.ts";
import { bundleText } from "../bundling/bundle.ts";
import type { RehearsalOrder } from "./rehearsal_worker.ts";

const LIMITS = { seconds: 30, megabytes: 512 };

/** Plays every step of a teacher's lesson, and gives what it claims wrongly as `file:line: cause`. */
export async function rehearseConfined(
  lesson: Lesson,
  compiler: Compiler,
  textbook: Textbook,
): Promise<string[]> {
  const { file } = lesson;
  const script = await bundleText({ entryPoints: ["src/build/course/rehearsal_worker.ts"] });
  const stage = processChannel({ script, ...LIMITS });
  try {
    const steps = lesson.steps.flatMap((step) => [step, changedStep(step, compiler) ?? []].flat());
    const order: RehearsalOrder = { textbook, file, steps };
    return await stage.ask(order) as string[];
  } catch (error) {
    return [(error instanceof Mistake ? error : new Mistake(1, causeOf(error))).in(file)];
  } finally {
    stage.close();
  }
}

function causeOf(error: unknown): string {
  if (!(error instanceof Stopped)) return "Its code upset the rehearsal.";
  return error.ending === "too slow"
    ? `Playing its scenes took over ${LIMITS.seconds} seconds.`
    : "Playing its scenes crashed or ran out of memory.";
}
