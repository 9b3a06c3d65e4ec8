import { BadLine } from "../formats/bad_line.ts";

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

/** Gives what the action makes, or else nothing and a note of the mistake in that file. */
export function noting<Made>(mistakes: string[], file: string, action: () => Made): Made[] {
  try {
    return [action()];
  } catch (error) {
    const mistake = error instanceof Mistake
      ? error
      : new Mistake(error instanceof BadLine ? error.line : 1, (error as Error).message);
    mistakes.push(mistake.in(file));
    return [];
  }
}
