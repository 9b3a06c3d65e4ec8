// Runs confined: a lesson from a colleague can hold code, and rehearsing it runs that code.
import type { TracedGuest, TracedModules } from "../compiler/traced_modules.ts";
import { rehearse } from "../course/checking/rehearse.ts";
import { serve } from "../sandbox/channel/serve.ts";
import { Hierarchy } from "../xray/hierarchy.ts";
import type { RehearsalOrder } from "./rehearsal.ts";

/** `rehearseConfined` puts these before this script. There is a guest for each step. */
declare const MODULES: TracedModules;
declare const GUESTS: readonly (TracedGuest | undefined)[];

serve(({ index, steps }: RehearsalOrder) => {
  const apparatus = { modules: MODULES, textbook: new Hierarchy(index) };
  return steps.flatMap((step, at) => rehearse({ ...step, guest: GUESTS[at] }, apparatus))
    .map(({ line, message }) => ({ line, message }));
});
