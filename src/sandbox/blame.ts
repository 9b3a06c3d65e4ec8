/** A line of one of a learner's files. */
export interface SourceLine {
  readonly file: string;
  readonly line: number;
}

/** Remembers which of a learner's lines the latest error came from. */
export class Blame {
  private latest: { error: unknown; source: SourceLine } | undefined;

  /** An error is passing through a learner's function. The innermost function keeps the blame. */
  note(error: unknown, line: number, file: string): void {
    if (this.lineOf(error) === undefined) this.latest = { error, source: { file, line } };
  }

  lineOf(error: unknown): SourceLine | undefined {
    const { latest } = this;
    return latest !== undefined && latest.error === error ? latest.source : undefined;
  }
}
