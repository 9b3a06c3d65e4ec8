/** Something wrong at one line of a lesson file. */
export class Mistake extends Error {
  constructor(readonly line: number, cause: string) {
    super(cause);
  }

  /** As editors and terminals expect it: `file:line: cause`. */
  in(file: string): string {
    return `${file}:${this.line}: ${this.message}`;
  }
}
