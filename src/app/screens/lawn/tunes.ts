import type { LawnEvent } from "../../../worlds/lawn/appearance.ts";
import { melody, type Note, slide, type Tunes } from "../../sound/notes.ts";

type Moment = "chosen" | "refused" | "warning" | "won" | "lost";

/** What each event of the lawn, and each moment of the game, sounds like. */
export const TUNES: Tunes = {
  chosen: [slide("triangle", 520, 700, 0.07, 0.25)],
  refused: melody("square", [196, 147], 0.08, 0.08),
  planted: [slide("sine", 180, 420, 0.14, 0.5), slide("noise", 700, 200, 0.12, 0.25)],
  dug: [slide("noise", 1800, 300, 0.22, 0.35)],
  fired: [slide("triangle", 330, 660, 0.07, 0.1)],
  hit: [slide("noise", 1400, 500, 0.06, 0.2), slide("sine", 220, 110, 0.07, 0.18)],
  clanged: [slide("square", 1480, 1400, 0.1, 0.03), slide("sine", 2210, 2200, 0.18, 0.06)],
  unarmoured: melody("square", [1480, 1109, 1319, 988], 0.05, 0.05),
  bit: [slide("noise", 900, 2400, 0.08, 0.22)],
  leapt: [slide("sine", 160, 880, 0.35, 0.35)],
  split: melody("sine", [392, 587], 0.07, 0.3),
  destroyed: [slide("sawtooth", 170, 55, 0.3, 0.1), slide("noise", 600, 120, 0.25, 0.2)],
  burst: [slide("noise", 2200, 60, 0.7, 0.9), slide("sine", 120, 35, 0.5, 0.7)],
  roared: [slide("sawtooth", 70, 130, 0.8, 0.22), slide("sawtooth", 104, 62, 0.9, 0.18)],
  collected: melody("sine", [988, 1319, 1760], 0.05, 0.16),
  warning: melody("sawtooth", [147, 147, 175, 139], 0.24, 0.12),
  won: melody("triangle", [392, 523, 659, 587, 784, 1047], 0.13, 0.35),
  lost: melody("triangle", [330, 294, 262, 247, 165], 0.26, 0.35),
} satisfies Partial<Record<LawnEvent | Moment, readonly Note[]>>;
