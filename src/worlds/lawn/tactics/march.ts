import { Tactic } from "./tactic.ts";

const HASTE = 0.6;
const FEROCITY = 2;

/** The first phase: a slow advance behind the lid. */
export class March extends Tactic {
  constructor() {
    super("", HASTE, FEROCITY);
  }
}
