import { useEffect, useState } from "preact/hooks";
import { type Lesson, predictionOf, type Step } from "../../../course/lesson.ts";
import { gamePool } from "../../../scenes/game_pool.ts";
import type { GuestProgram } from "../../../xray/source_index.ts";
import { askProgram } from "../../editor/panels/ask_program.ts";
import { loadFace } from "../../world/faces.ts";
import { openPlayback } from "../../world/use_playback.ts";
import { beginScene, closeUpOnAll, openScene } from "./direct_scene.ts";

export interface Photograph {
  /** A program with no world has no picture, only its output. */
  readonly url?: string;
  readonly caption: string;
  /** The scene in words, for those who cannot see the picture. */
  readonly description: string;
  /** What the scene has printed by its end, with any error. Empty for a picture of its start. */
  readonly output: readonly string[];
  /** True if it shows what a prediction asks about. */
  readonly isAnswer: boolean;
}

/** Each step's pictures, as they are taken one step after another in the `studio` element. */
export function usePhotographs(
  lesson: Lesson,
  studio: { current: HTMLElement | null },
): readonly Photograph[][] {
  const [album, setAlbum] = useState<readonly Photograph[][]>([]);
  useEffect(() => {
    let isCurrent = true;
    void (async () => {
      for (const step of lesson.steps) {
        const photographs = isCurrent ? await photograph(step, studio.current!) : [];
        if (isCurrent) setAlbum((before) => [...before, photographs]);
      }
    })();
    return () => {
      isCurrent = false;
    };
  }, [lesson]);
  return album;
}

async function outputOf(program: GuestProgram): Promise<Photograph> {
  const { printed = [], failure, question } = await askProgram(program, { type: "program" });
  const output = [...printed, ...[failure?.message ?? question?.text ?? []].flat()];
  return { caption: "", description: "", output, isAnswer: true };
}

async function photograph(step: Step, studio: HTMLElement): Promise<Photograph[]> {
  const { scene, program } = step;
  if (scene === undefined) return program ? [await outputOf(program)] : [];
  const face = await loadFace(scene.spec.world);
  const changes = scene.run > 0 || scene.make !== undefined || scene.call !== undefined;
  const shoot = async (ticks: number | undefined, without?: string): Promise<Photograph[]> => {
    const playback = openPlayback({ ...scene.spec, program, without }, face.ticksPerSecond);
    const shown = face.createScene(playback);
    await openScene(scene, playback, shown);
    if (ticks !== undefined) {
      await beginScene({ ...scene, xray: undefined }, playback);
      await playback.seek(scene.skip + ticks);
    }
    const { frame, printed, failure } = playback;
    shown.closeUpOn(closeUpOnAll(scene, frame?.actors ?? []));
    const strike = frame && gamePool.show(shown, studio);
    const url = frame && await shown.photograph();
    strike?.();
    playback.close();
    if (frame === undefined || url === undefined) return [];
    const caption = face.clock(frame.tick) + (without ? `, without ${without}` : "");
    const isAnswer = ticks !== undefined && predictionOf(step) !== undefined;
    const isEnd = ticks !== undefined || !changes;
    const output = isEnd ? [...printed, ...failure ? [failure.message] : []] : [];
    return [{ url, caption, description: face.describe(frame).join(" "), output, isAnswer }];
  };
  return [
    ...await shoot(undefined),
    ...changes ? await shoot(scene.run) : [],
    ...scene.without ? await shoot(scene.run, scene.without) : [],
  ];
}
