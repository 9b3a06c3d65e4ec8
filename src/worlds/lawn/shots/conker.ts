import type { Looks } from "../../../core/frame.ts";
import { Shot } from "./shot.ts";

const DAMAGE = 15;

/** The heavy nut that a Chestnut lobs. */
export class Conker extends Shot {
  constructor() {
    super(DAMAGE);
  }

  override get looks(): Looks {
    return { ...super.looks, lobbed: true };
  }
}
