import type { Compiled } from "../../../compiler/advice/diagnostic.ts";
import { InputError } from "../../../core/input_error.ts";
import { blurbOf } from "../../../formats/project/blurb.ts";
import type { Project } from "../../../formats/project/files.ts";
import { picturesOf } from "../../../formats/project/packed.ts";
import type { PlayableGame } from "../../../runs/published_game.ts";
import type { Hierarchy } from "../../../xray/hierarchy.ts";
import { showingsOf } from "./showings.ts";

/** A project as it is published. Throws an `InputError` if it is a program with no world. */
export function playableOf(project: Project, compiled: Compiled, ours: Hierarchy): PlayableGame {
  const [{ spec }] = showingsOf(compiled, ours.with(compiled.program.index));
  if (spec === undefined) {
    throw new InputError(
      "There is nothing to play yet: no class extends Game, or any other kind of World.",
    );
  }
  return { ...blurbOf(project), compiled, pictures: picturesOf(project.files) };
}
