import { Direction } from "../../core/direction.ts";
import { Sign } from "./sign.ts";

/** A sign that points left. */
export class SignLeft extends Sign {
  constructor() {
    super(Direction.LEFT);
  }
}
