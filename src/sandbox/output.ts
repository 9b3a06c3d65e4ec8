import { spellOut } from "../xray/spell_out.ts";

export const MAX_PRINTED_LINES = 200;
const MAX_PRINTED_LENGTH = 500;

/** The latest lines that a learner's code has printed. */
export class Output {
  private readonly lines: string[] = [];

  readonly print = (...values: unknown[]): void => {
    const words = values.map((value) => typeof value === "string" ? value : spellOut(value));
    this.lines.push(words.join(" ").slice(0, MAX_PRINTED_LENGTH));
    if (this.lines.length > MAX_PRINTED_LINES) this.lines.shift();
  };

  /** Gives out each line once. */
  take(): string[] {
    return this.lines.splice(0);
  }
}
