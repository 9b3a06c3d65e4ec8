import { seconds } from "../measures.ts";
import { Effect } from "./effect.ts";

const DURATION = seconds(4);

/** An effect that halves the speed of walking and of biting. */
export class Chill extends Effect {
  constructor() {
    super("chill", DURATION);
  }

  override adjustTempo(tempo: number): number {
    return tempo / 2;
  }
}
