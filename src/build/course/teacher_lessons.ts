import { REHEARSAL_SECONDS, rehearseConfined } from "../../authoring/rehearsal.ts";
import type { Compiler, Textbook } from "../../compiler/compiler.ts";
import { changedStep } from "../../course/checking/prepare.ts";
import type { Lesson } from "../../course/lesson.ts";
import { noting } from "../../course/mistake.ts";
import { processChannel } from "../../sandbox/channel/process_port.ts";
import { bundleText } from "../bundling/bundle.ts";

const LIMITS = { seconds: REHEARSAL_SECONDS, megabytes: 512 };

export function bundleRehearsal(): Promise<string> {
  return bundleText({ entryPoints: ["src/authoring/rehearsal_worker.ts"] });
}

/** Plays every step of a teacher's lesson, and gives what it claims wrongly as `file:line: cause`. */
export async function rehearseInAProcess(
  { file, steps }: Lesson,
  compiler: Compiler,
  textbook: Textbook,
): Promise<string[]> {
  const mistakes: string[] = [];
  const changed = steps.flatMap((step) =>
    noting(mistakes, file, () => changedStep(step, compiler))
  );
  const wrongClaims = await rehearseConfined([
    ...steps,
    ...changed.filter((it) => it !== undefined),
  ], {
    textbook,
    workerScript: await bundleRehearsal(),
    confine: (script) => processChannel({ script, ...LIMITS }),
  });
  return [...mistakes, ...wrongClaims.map((mistake) => mistake.in(file))];
}
