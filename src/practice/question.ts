import type { Language, Program } from "./model/program.ts";
import type { Arrow } from "./rules/illustrator.ts";
import type { Level } from "./topics/author.ts";
import type { Kind, Misconception } from "./topics/topic.ts";

/** Everything that decides a question. */
export interface Order {
  readonly target: Misconception;
  readonly level: Level;
  readonly language: Language;
  readonly seed: number;
  /** Left out, the seed chooses. */
  readonly kind?: Kind;
}

/** An answer that somebody might give. A wrong one has the misconception that leads to it. */
export interface Option {
  readonly text: string;
  readonly misconception?: Misconception;
  readonly arrows?: readonly Arrow[];
}

/**
 * Every answer is a text: printed lines are joined by line ends, and line numbers by commas.
 * A question is answered by choosing from `options` if it has them, and otherwise by writing.
 */
export interface Question extends Required<Order> {
  /** It may have `code` in it. */
  readonly prompt: string;
  /** The program, with any gap filled rightly. */
  readonly model: Program;
  /** The program as it is shown. */
  readonly source: string;
  /** What a program with a gap must print. */
  readonly goal?: string;
  readonly answer: string;
  readonly wrongAnswers: readonly Option[];
  readonly options?: readonly Option[];
  /** The lines to put in order, some of which may not belong. */
  readonly pieces?: readonly string[];
}

export interface Verdict {
  readonly isRight: boolean;
  /** The belief that leads to exactly this wrong answer, if one does. */
  readonly misconception?: Misconception;
}

export function judge({ answer, wrongAnswers }: Question, given: string): Verdict {
  const matches = (text: string): boolean => comparable(text) === comparable(given);
  if (matches(answer)) return { isRight: true };
  return {
    isRight: false,
    misconception: wrongAnswers.find(({ text }) => matches(text))?.misconception,
  };
}

/** Spacing and capitals do not count, because a phone's keyboard changes them. */
export function comparable(answer: string): string {
  return answer.trim().replace(/\s+/g, " ").toLowerCase();
}

/** The answer that names these lines. */
export function lineList(lines: Iterable<number>): string {
  return [...new Set(lines)].sort((a, b) => a - b).join(", ") || "none";
}
