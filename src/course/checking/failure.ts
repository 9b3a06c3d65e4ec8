import type { TracedModules } from "../../compiler/traced_modules.ts";
import type { Placement, RunSpec } from "../../runs/run_spec.ts";
import { codeOf, lineOf, type StagedStep } from "../lesson.ts";
import { Mistake } from "../mistake.ts";
import { PlayedScene } from "./played_scene.ts";

/** Places a scene's failure at the line of code or the setting that caused it. */
export function mistakeForFailure(
  step: StagedStep,
  { failure, setting }: PlayedScene,
  modules: TracedModules | undefined,
): Mistake {
  const { scene } = step;
  const { message, file, line } = failure!;
  const code = codeOf(step, "ts", "run", "change");
  if (line && code) return new Mistake(code.line + line, message);
  if (line && scene.project !== undefined) {
    return new Mistake(lineOf(scene, "project"), `${scene.project}/${file}:${line}: ${message}`);
  }
  if (setting !== "world") return new Mistake(lineOf(scene, setting), message);
  // A world is made in one go, so it is made again with one more of those placed each time.
  const failsAlike = (count: number): boolean => {
    const bare = { ...scene, spec: placing(count, scene.spec), skip: 0, run: 0 };
    const again = new PlayedScene({ ...step, scene: bare }, modules);
    return again.setting === "world" && again.failure?.message === message;
  };
  const isPlacing = !failsAlike(0);
  const placed = isPlacing ? scene.lines.place?.find((_, at) => failsAlike(at + 1)) : undefined;
  const isInPicture = message.startsWith("Row ") || !("settings" in scene.lines);
  return new Mistake(placed ?? lineOf(scene, isInPicture ? "picture" : "settings"), message);
}

function placing(count: number, spec: RunSpec): RunSpec {
  if (spec.cast) return { ...spec, cast: spec.cast.slice(0, count) };
  const settings = spec.settings as { rows?: readonly Placement[] };
  return { ...spec, settings: { ...settings, rows: [settings.rows ?? []].flat().slice(0, count) } };
}
