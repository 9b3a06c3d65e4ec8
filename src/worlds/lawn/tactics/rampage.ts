import { Tactic } from "./tactic.ts";

const HASTE = 1.8;
const FEROCITY = 5;

/** The last phase: a charge through everything in the lane. */
export class Rampage extends Tactic {
  constructor() {
    super("furious", HASTE, FEROCITY);
  }
}
