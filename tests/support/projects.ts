import type { Code } from "../../src/compiler/code.ts";
import { evaluate, type TracedGuest } from "../../src/compiler/traced_modules.ts";
import { Engine } from "../../src/runs/engine.ts";
import { theTextbook } from "./textbook.ts";

export async function theAdviser() {
  const { Adviser } = await import("../../src/compiler/advice/adviser.ts");
  return new Adviser((await theTextbook()).compiler);
}

/** Compiles code that must have no error, and gives a way to start engines on it. */
export async function compileProject(code: Code, { hasSteps = false } = {}) {
  const [adviser, { modules, textbook }] = [await theAdviser(), await theTextbook()];
  const { compiled, diagnostics } = adviser.compile(code);
  if (compiled === undefined) throw new Error(JSON.stringify(diagnostics[0]));
  const { script, index } = hasSteps ? adviser.compileWithSteps(code) : compiled.program;
  const guest = evaluate<TracedGuest>(script);
  return {
    compiled,
    diagnostics,
    hierarchy: textbook.with(index),
    newEngine: (pulse?: () => void) => new Engine(modules, guest, pulse),
  };
}
