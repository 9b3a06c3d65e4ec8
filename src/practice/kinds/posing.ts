import type { Random } from "../../core/random.ts";
import type { Listing } from "../model/listing.ts";
import type { Language, Program } from "../model/program.ts";
import type { Option } from "../question.ts";
import { Checker } from "../rules/checker.ts";
import { Evaluator, type Execution } from "../rules/evaluator.ts";
import type { Misconception, Rules } from "../topics/topic.ts";

export const REAL_RULES: Rules = {};

/** What there is to make a question from. */
export interface Material {
  readonly program: Program;
  readonly listing: Listing;
  readonly language: Language;
  readonly target: Misconception;
  readonly random: Random;
}

/** A question whose wrong answers have yet to be worked out. */
export interface Posed {
  readonly prompt: string;
  /** What somebody who goes by these rules answers, if they can answer at all. */
  answerBy(rules: Rules): Omit<Option, "misconception"> | undefined;
  readonly source?: string;
  readonly goal?: string;
}

export function executionBy({ evaluator = Evaluator }: Rules, program: Program): Execution {
  return new evaluator(program).run();
}

export function errorsBy(
  { checker = Checker }: Rules,
  program: Program,
): ReturnType<Checker["check"]> {
  return new checker(program).check();
}

/** What a program prints, if it runs to its end and prints something. */
export function outputBy(rules: Rules, program: Program): string | undefined {
  const { printed, stop } = executionBy(rules, program);
  return stop || printed.length === 0 ? undefined : printed.join("\n");
}

export function asOption(text: string | undefined): Option | undefined {
  return text === undefined ? undefined : { text };
}
