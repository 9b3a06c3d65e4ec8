// `deno task bench [NAME…]` runs every file of benchmarks, or those named.
import type { Benchmark } from "./benchmark.ts";

/** Each file exports `benchmarks`. A new one needs only a line here. */
const FILES: Record<string, () => Promise<{ benchmarks: readonly Benchmark[] }>> = {
  shadowlife: () => import("./shadowlife.ts"),
  forest: () => import("./forest.ts"),
  game: () => import("./game.ts"),
  workshop: () => import("./workshop.ts"),
  marking: () => import("./marking.ts"),
  projects: () => import("./projects.ts"),
  debugger: () => import("./debugger.ts"),
  assignments: () => import("./assignments.ts"),
  practice: () => import("./practice.ts"),
  courses: () => import("./courses.ts"),
  class: () => import("./class.ts"),
  drawing: () => import("./drawing.ts"),
  xray: () => import("./xray.ts"),
  rewind: () => import("./rewind.ts"),
  startup: () => import("./startup.ts"),
};

const NAME_WIDTH = 58;

/** Prints a line for each benchmark of one file, and says whether all held. */
async function runHere(file: string): Promise<boolean> {
  let allHold = true;
  for (const benchmark of (await FILES[file]()).benchmarks) {
    const { subject, baseline } = await benchmark.measure();
    const { unit = "ms" } = benchmark;
    const ratio = subject / baseline;
    const { target } = benchmark;
    const holds = ratio <= (target ?? Infinity);
    const verdict = target === undefined ? "no target" : `${holds ? "holds" : "MISSES"} ${target}×`;
    console.log(
      `${benchmark.name.padEnd(NAME_WIDTH)} ${ratio.toFixed(2).padStart(5)}×  ` +
        `${verdict}  (${subject.toPrecision(3)} ${unit} against ${
          baseline.toPrecision(3)
        } ${unit})`,
    );
    allHold &&= holds;
  }
  return allHold;
}

/** The engine tunes the shared base classes to whatever it has seen, so worlds must not mix. */
async function runInOwnProcess(file: string): Promise<boolean> {
  const args = ["run", "-A", "--v8-flags=--expose-gc", import.meta.url, file];
  return (await new Deno.Command(Deno.execPath(), { args }).spawn().status).success;
}

const files = Deno.args.length > 0 ? Deno.args : Object.keys(FILES);
const unknown = files.find((file) => !Object.hasOwn(FILES, file));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Try ${Object.keys(FILES).join(", ")}.`);
  Deno.exit(2);
}
const run = files.length === 1 ? runHere : runInOwnProcess;
for (const file of files) if (!await run(file)) Deno.exitCode = 1;
