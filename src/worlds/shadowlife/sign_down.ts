import { Direction } from "../../core/direction.ts";
import { Sign } from "./sign.ts";

/** A sign that points down. */
export class SignDown extends Sign {
  constructor() {
    super(Direction.DOWN);
  }
}
