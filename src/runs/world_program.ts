import { LoadedProgram } from "../sandbox/loaded_program.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { runAndPrintTests } from "../sandbox/testing/test_runner.ts";
import { ClassRegistry } from "./class_registry.ts";

/** The keyboard of a world. */
export function refuseToAsk(): never {
  throw new Error(
    "A world cannot wait for an answer. Show your code as a program, or read keys in a game.",
  );
}

/**
 * Fresh classes for a world, with the member `without` switched off. `onLoading` is given the
 * program before any of the learner's code runs.
 */
export function loadForAWorld(
  sandbox: Sandbox,
  without: string | undefined,
  onLoading?: (program: LoadedProgram) => void,
): ClassRegistry {
  const program = new LoadedProgram(sandbox);
  onLoading?.(program);
  program.run().loop.runToTheEnd();
  const registry = ClassRegistry.of(program);
  if (without !== undefined) registry.switchOff(without);
  if (sandbox.guest?.printsTests) runAndPrintTests(program);
  program.loop.close();
  return registry;
}
