import { type Code, GUEST_FOLDER } from "../../../../compiler/code.ts";
import { InputError } from "../../../../core/input_error.ts";
import { OWN_GAME } from "../../../../runs/run_spec.ts";
import type { Lineages } from "../../../../scenes/art.ts";
import { GAME_TICKS_PER_SECOND } from "../../../../worlds/arcade/game.ts";
import type { GameStatus } from "../../../../worlds/arcade/mod.ts";
import { TEXTBOOK } from "../../../code/textbook.ts";
import { showingsOf } from "../../../editor/panels/showings.ts";
import { openPlayback } from "../../../world/use_playback.ts";
import { compileOrRefuse } from "../compile_or_refuse.ts";

const OUR_WALL = "Wall";

/** What laying out a game needs to know about it. */
export interface Survey {
  readonly gameName: string;
  readonly status: GameStatus;
  /** The classes that can be put down. */
  readonly kinds: readonly string[];
  readonly lineages: Lineages;
  /** The file of each of the learner's classes. */
  readonly paths: ReadonlyMap<string, string>;
}

/** Starts the game unseen, to learn its size. Throws an `InputError` if there is none to start. */
export async function surveyOf(code: Code): Promise<Survey> {
  const compiled = await compileOrRefuse(code);
  const { index } = compiled.program;
  const hierarchy = TEXTBOOK.with(index);
  const [{ title, spec }] = showingsOf(compiled, hierarchy);
  if (spec?.world !== OWN_GAME) {
    throw new InputError("A layout needs a game. Write a class that extends `Game` first.");
  }
  const playback = openPlayback<GameStatus>(spec, GAME_TICKS_PER_SECOND);
  await playback.started;
  playback.close();
  if (playback.report === undefined) {
    throw new InputError(`${title} does not start. ${playback.failure?.message}`);
  }
  const sprites = compiled.placeable.filter((name) =>
    hierarchy.chainOf(name).some(({ home }) => home === OWN_GAME)
  );
  return {
    gameName: title,
    status: playback.report.frame.status,
    kinds: [...new Set([...sprites, OUR_WALL])],
    lineages: playback.report.guests,
    paths: new Map(
      index.classes.map(({ name, span }) => [name, span.file.slice(GUEST_FOLDER.length)]),
    ),
  };
}
