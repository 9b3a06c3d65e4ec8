import type { Frame } from "../../core/frame.ts";
import { seconds } from "../../worlds/lawn/measures.ts";
import { layLawn } from "../../library/lawn.ts";
import type { LawnCommand, LawnStatus } from "../../worlds/lawn/status.ts";
import { Survey } from "./survey.ts";

/** A bot makes one move a second, which a person can match. */
const THINKING_TIME = seconds(1);

/** A player that sees only frames and sends only commands, as a person does. */
export abstract class Bot {
  /** Plays a level to its end, and gives the last frame. */
  play(seed: number, level: number): Frame<LawnStatus> {
    const lawn = layLawn(seed, { level });
    while (!lawn.isOver) {
      if (lawn.ticks % THINKING_TIME === 0) {
        for (const command of this.decide(new Survey(lawn.frame()))) lawn.obey(command);
      }
      lawn.tick();
    }
    return lawn.frame();
  }

  /** Its next move. */
  abstract decide(survey: Survey): LawnCommand[];
}
