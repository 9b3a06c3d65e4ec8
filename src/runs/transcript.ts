/** A world shows so many of its latest lines. They are sent again whenever it prints. */
export const MAX_SHOWN_LINES = 1_000;
const EARLIER_LINES = "[Earlier lines are left out. Rewind to see them.]";
/** A rewind to before these shows only what its replay prints again. */
const MAX_KEPT_LINES = 10_000;

/**
 * What a learner's code has logged, by the moment of the run at which it did. A moment that is
 * played again replaces its lines, so no rewind or look ever prints anything twice.
 */
export class Transcript {
  private lines: { readonly moment: number; readonly text: string }[] = [];

  record(moment: number, texts: readonly string[]): void {
    const start = this.lines.findLastIndex((line) => line.moment < moment) + 1;
    const end = this.lines.findLastIndex((line) => line.moment <= moment) + 1;
    this.lines.splice(start, end - start, ...texts.map((text) => ({ moment, text })));
    // The lines that go are those furthest from where the run is now.
    if (start > this.lines.length / 2) this.lines.splice(0, this.lines.length - MAX_KEPT_LINES);
    else this.lines.splice(MAX_KEPT_LINES);
  }

  /** The latest lines as of a moment. */
  upTo(moment: number): string[] {
    const end = this.lines.findLastIndex((line) => line.moment <= moment) + 1;
    const start = Math.max(0, end - MAX_SHOWN_LINES);
    const shown = this.lines.slice(start, end).map(({ text }) => text);
    return start > 0 ? [EARLIER_LINES, ...shown] : shown;
  }

  forgetAfter(moment: number): void {
    this.lines = this.lines.filter((line) => line.moment <= moment);
  }
}
