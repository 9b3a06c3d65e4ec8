import type { Compiled } from "../../../compiler/advice/diagnostic.ts";
import { InputError } from "../../../core/input_error.ts";
import { blurbOf } from "../../../formats/project/blurb.ts";
import type { Project } from "../../../formats/project/files.ts";
import { picturesOf } from "../../../formats/project/packed.ts";
import type { PlayableGame } from "../../../runs/published_game.ts";
import type { Hierarchy } from "../../../xray/hierarchy.ts";
import { type Showing, showingsOf } from "./showings.ts";

/**
 * A project as it is published: the showing with the `wanted` title, or else the first that has a
 * world. Throws an `InputError` if the project is a program with no world.
 */
export function playableOf(
  project: Project,
  compiled: Compiled,
  ours: Hierarchy,
  wanted?: string,
): PlayableGame {
  const games = gamesAmong(compiled, ours);
  if (games.length === 0) {
    throw new InputError(
      "There is nothing to play yet: no class extends Game, or any other kind of World.",
    );
  }
  const { title, spec } = games.find((it) => it.title === wanted) ?? games[0];
  return {
    ...blurbOf(project),
    compiled,
    world: title,
    spec: { ...spec!, program: undefined, pictures: picturesOf(project.files) },
  };
}

export function gamesAmong(compiled: Compiled, ours: Hierarchy): Showing[] {
  return showingsOf(compiled, ours.with(compiled.program.index)).filter(({ spec }) => spec);
}
