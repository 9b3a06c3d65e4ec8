import { evaluate, type TracedGuest, type TracedModules } from "../../compiler/traced_modules.ts";
import { Engine } from "../../runs/engine.ts";
import { BLANK_TAPE } from "../../runs/messages.ts";
import type { Failure } from "../../sandbox/failure.ts";
import type { Call } from "../../xray/probe.ts";
import type { GuestProgram } from "../../xray/source_index.ts";

/** What can be claimed of a scene and of a program alike. */
export interface Played {
  readonly printed: readonly string[];
  readonly failure: Failure | undefined;
  readonly calls: readonly Call[];
  readonly ran: ReadonlySet<string>;
}

/** Runs a step's code with no world, through the same engine and request as on the page. */
export function playedProgram(
  { script }: GuestProgram,
  modules: TracedModules,
  answers: readonly string[],
): Played {
  const { printed = [], failure, calls = [], ran } = new Engine(
    modules,
    evaluate<TracedGuest>(script),
  ).answer({ type: "program", tape: { ...BLANK_TAPE, answers }, recordsCalls: true });
  return { printed, failure, calls, ran: new Set(ran) };
}
