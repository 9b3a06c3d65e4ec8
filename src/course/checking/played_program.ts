import { evaluate, type TracedGuest, type TracedModules } from "../../compiler/traced_modules.ts";
import { Engine } from "../../runs/engine.ts";
import { BLANK_TAPE } from "../../runs/messages.ts";
import type { Failure } from "../../sandbox/failure.ts";
import type { Call } from "../../xray/probe.ts";
import type { Step } from "../lesson.ts";

/** A step, and its program as code where that was put in the worker's script. A page cannot evaluate text. */
export type PlayableStep = Step & { readonly guest?: TracedGuest };

export function guestOf({ guest, program }: PlayableStep): TracedGuest | undefined {
  return guest ?? (program && evaluate<TracedGuest>(program.script));
}

/** What can be claimed of a scene and of a program alike. */
export interface Played {
  readonly printed: readonly string[];
  readonly failure: Failure | undefined;
  readonly calls: readonly Call[];
  readonly ran: ReadonlySet<string>;
}

/** Runs a step's code with no world, through the same engine and request as on the page. */
export function playedProgram(
  step: PlayableStep,
  modules: TracedModules,
  answers: readonly string[],
): Played {
  const { printed = [], failure, calls = [], ran } = new Engine(
    modules,
    guestOf(step),
  ).answer({ type: "program", tape: { ...BLANK_TAPE, answers }, recordsCalls: true });
  return { printed, failure, calls, ran: new Set(ran) };
}
