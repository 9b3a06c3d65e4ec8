import { withCommas } from "../../core/with_commas.ts";

/** Of a longer output, the first half of this many lines is kept, and the last half. */
export const MAX_PRINTED_LINES = 10_000;
export const MAX_LINE_LENGTH = 2_000;
const HALF = MAX_PRINTED_LINES / 2;

/** The lines that a learner's code has printed. Whatever is left out is marked. */
export class Output {
  private first: string[] = [];
  /** A ring: each new line takes the place of the oldest. */
  private last: string[] = [];
  private linesAfterFirst = 0;

  get lines(): string[] {
    const { first, last, linesAfterFirst } = this;
    const leftOut = linesAfterFirst - last.length;
    if (leftOut === 0) return [...first, ...last];
    const oldest = linesAfterFirst % HALF;
    const mark = `[${withCommas(leftOut)} ${
      leftOut === 1 ? "line is" : "lines are"
    } left out here.]`;
    return [...first, mark, ...last.slice(oldest), ...last.slice(0, oldest)];
  }

  print(text: string): void {
    for (const line of text.split("\n").map(shortened)) {
      if (this.first.length < HALF) this.first.push(line);
      else this.last[this.linesAfterFirst++ % HALF] = line;
    }
  }

  /** Gives out each line once. */
  take(): string[] {
    const { lines } = this;
    [this.first, this.last, this.linesAfterFirst] = [[], [], 0];
    return lines;
  }
}

function shortened(line: string): string {
  if (line.length <= MAX_LINE_LENGTH) return line;
  const leftOut = withCommas(line.length - MAX_LINE_LENGTH);
  return `${line.slice(0, MAX_LINE_LENGTH)} [The last ${leftOut} characters are left out.]`;
}
