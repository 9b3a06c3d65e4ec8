import { Direction } from "../../core/direction.ts";
import { Sign } from "./sign.ts";

/** A sign that points up. */
export class SignUp extends Sign {
  constructor() {
    super(Direction.UP);
  }
}
