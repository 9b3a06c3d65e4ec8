// Runs with no permissions: a lesson from a colleague can hold code, and rehearsing it runs that code.
import { rehearse } from "../../course/checking/rehearse.ts";
import type { Step } from "../../course/lesson.ts";
import type { Textbook } from "../../compiler/compiler.ts";
import { serve } from "../../sandbox/channel/serve.ts";
import { Hierarchy } from "../../xray/hierarchy.ts";
import { evaluate, type TracedModules } from "../../compiler/traced_modules.ts";

export interface RehearsalOrder {
  readonly textbook: Textbook;
  readonly file: string;
  readonly steps: readonly Step[];
}

serve(({ textbook, file, steps }: RehearsalOrder) => {
  const apparatus = {
    modules: evaluate<TracedModules>(textbook.script),
    textbook: new Hierarchy(textbook.index),
  };
  const mistakes = steps.flatMap((step) => rehearse(step, apparatus));
  return mistakes.map((mistake) => mistake.in(file));
});
