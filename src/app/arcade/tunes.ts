import type { Sound } from "../../worlds/arcade/mod.ts";
import { melody, type Note, slide, type Tunes } from "../sound/notes.ts";

const SPRITE_TUNES: Readonly<Record<Sound, readonly Note[]>> = {
  coin: melody("square", [988, 1319], 0.06, 0.07),
  jump: [slide("square", 220, 660, 0.16, 0.08)],
  shoot: [slide("sawtooth", 900, 220, 0.11, 0.07)],
  hit: [slide("noise", 1200, 300, 0.12, 0.35), slide("sine", 180, 70, 0.14, 0.4)],
  explode: [slide("noise", 1800, 70, 0.45, 0.6), slide("sine", 110, 40, 0.35, 0.45)],
  power: melody("triangle", [523, 659, 784, 1047], 0.06, 0.28),
  pop: [slide("sine", 380, 900, 0.06, 0.35)],
  chirp: melody("sine", [2093, 2637, 2349], 0.035, 0.1),
  door: [slide("triangle", 140, 280, 0.3, 0.35), slide("noise", 400, 900, 0.25, 0.12)],
  click: [slide("triangle", 700, 500, 0.04, 0.25)],
  alarm: melody("sawtooth", [440, 330, 440, 330], 0.12, 0.09),
  splash: [slide("noise", 3200, 500, 0.35, 0.3)],
};

/** The name of every sound that a sprite can play. */
export const SOUNDS: readonly string[] = Object.keys(SPRITE_TUNES);

/** Those, and the two that end a game. */
export const TUNES: Tunes = {
  ...SPRITE_TUNES,
  won: melody("triangle", [523, 659, 784, 659, 1047], 0.12, 0.35),
  lost: melody("triangle", [349, 311, 262, 175], 0.22, 0.35),
};
