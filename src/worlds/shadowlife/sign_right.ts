import { Direction } from "../../core/direction.ts";
import { Sign } from "./sign.ts";

/** A sign that points right. */
export class SignRight extends Sign {
  constructor() {
    super(Direction.RIGHT);
  }
}
