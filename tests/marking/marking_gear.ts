import type { Verdict } from "../../src/course/exercise.ts";
import { theTextbook } from "../support/textbook.ts";

async function makeGear() {
  const { Adviser } = await import("../../src/compiler/advice/adviser.ts");
  const { processMarker } = await import("../../src/build/course/process_marker.ts");
  const { ownExercises } = await import("../../src/build/course/site_exercises.ts");
  const { compiler, script } = await theTextbook();
  const adviser = new Adviser(compiler);
  const marker = await processMarker(script, (source) => Promise.resolve(adviser.compile(source)));
  const { exercises, mistakes } = ownExercises(compiler);
  const exercise = (id: string) => exercises.find((it) => it.id === id)!;
  return { adviser, marker, exercises, exercise, mistakes };
}

let gear: ReturnType<typeof makeGear> | undefined;

/** Our exercises and the marker that `heirloom mark` uses, made once. Needs permissions. */
export function theGear() {
  return gear ??= makeGear();
}

/** All that a verdict says against an answer. */
export function complaintsIn({ problem, checks }: Verdict) {
  return problem ??
    checks.filter(({ passed }) => !passed).map((it) => `${it.title}: ${it.feedback}`).join("\n");
}
