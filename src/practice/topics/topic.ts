import type { Language, Program } from "../model/program.ts";
import type { Checker } from "../rules/checker.ts";
import type { Evaluator } from "../rules/evaluator.ts";
import type { Illustrator } from "../rules/illustrator.ts";
import type { Author } from "./author.ts";

/** The ways to ask. `output` has options, and `typed` is the same question without them. */
export type Kind =
  | "output"
  | "typed"
  | "method"
  | "order"
  | "gap"
  | "errors"
  | "outcome"
  | "diagram";

/** The rules that somebody goes by. Those that are left out are the real ones. */
export interface Rules {
  readonly evaluator?: typeof Evaluator;
  readonly checker?: typeof Checker;
  readonly illustrator?: typeof Illustrator;
}

export interface Misconception extends Rules {
  /** Stored in progress and in hand-ins, so it never changes. */
  readonly id: string;
  /** The wrong belief, as a student might say it. */
  readonly belief: string;
  /** What is true instead. */
  readonly truth: string;
  /** The lesson that teaches this, and the title of the step. */
  readonly taughtIn: readonly [lesson: string, step: string];
  /** Ways to write a program that may bring the belief out. */
  readonly programs: readonly ((author: Author) => Program)[];
  readonly kinds: readonly Kind[];
  /** The one language in which it can be asked, if it cannot be asked in both. */
  readonly onlyIn?: Language;
}

export interface Topic {
  readonly id: string;
  readonly title: string;
  readonly misconceptions: readonly Misconception[];
}
