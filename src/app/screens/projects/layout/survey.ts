import { type Code, GUEST_FOLDER } from "../../../../compiler/code.ts";
import { InputError } from "../../../../core/input_error.ts";
import type { Playback } from "../../../../runs/playback.ts";
import { OWN_GAME } from "../../../../runs/run_spec.ts";
import type { Lineages } from "../../../../scenes/art.ts";
import { GAME_TICKS_PER_SECOND } from "../../../../worlds/arcade/game.ts";
import { type GameStatus, viewOf } from "../../../../worlds/arcade/status.ts";
import { TEXTBOOK } from "../../../code/textbook.ts";
import { showingsOf } from "../../../editor/panels/showings.ts";
import { openPlayback } from "../../../world/use_playback.ts";
import { compileOrRefuse } from "../compile_or_refuse.ts";
import { type Shape, shapeOf, type Shapes } from "./shape.ts";

const OUR_WALL = "Wall";

/** What laying out a game needs to know about it. */
export interface Survey {
  readonly gameName: string;
  readonly status: GameStatus;
  /** The classes that can be put down. */
  readonly kinds: readonly string[];
  readonly lineages: Lineages;
  readonly shapes: Shapes;
  /** The file of each of the learner's classes. */
  readonly paths: ReadonlyMap<string, string>;
}

/**
 * Starts the game unseen, to learn its size and its sprites' shapes.
 * Throws an `InputError` if there is none to start.
 */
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
  const { report } = playback;
  if (report === undefined) {
    playback.close();
    throw new InputError(`${title} does not start. ${playback.failure?.message}`);
  }
  const sprites = compiled.placeable.filter((name) =>
    hierarchy.chainOf(name).some(({ home }) => home === OWN_GAME)
  );
  const shapes = await shapesIn(playback, sprites).finally(() => playback.close());
  return {
    gameName: title,
    status: report.frame.status,
    kinds: [...new Set([...sprites, OUR_WALL])],
    lineages: report.guests,
    shapes,
    paths: new Map(
      index.classes.map(({ name, span }) => [name, span.file.slice(GUEST_FOLDER.length)]),
    ),
  };
}

/** Adds one sprite of each class where the camera is looking. A class that fails is left out. */
async function shapesIn(playback: Playback<GameStatus>, kinds: readonly string[]): Promise<Shapes> {
  const shapes = new Map<string, Shape>();
  for (const kind of kinds) {
    const { x, y } = viewOf(playback.frame!.status);
    await playback.command({ type: "create", kind, x, y });
    const newest = playback.frame!.actors.findLast((actor) => actor.kind === kind);
    if (newest !== undefined) shapes.set(kind, shapeOf(newest));
  }
  return shapes;
}
