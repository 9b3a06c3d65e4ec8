// The compiler is given this file's text too, so that an exercise's checks are type-checked.
import type { Actor, Kind } from "../worlds/mod.ts";

type Family<Member extends Actor> = abstract new (...args: never[]) => Member;

/** What an experiment can do. Each one starts with fresh classes and an empty world. */
export interface Lab {
  /** Starts again in a forest with these rows of letters. */
  startForest(...rows: string[]): void;
  /** Starts again on an empty lawn. */
  startLawn(): void;
  /** Adds an actor to the world and gives it back. */
  put<Placed extends Actor>(actor: Placed, x: number, y: number): Placed;
  play(ticks: number): void;
  /** Such as `2, 1`, or `gone`. */
  placeOf(actor: Actor): string;
  /** Everyone in the world who is of this class or a subclass, oldest first. */
  everyone<Member extends Actor>(family: Family<Member>): Member[];
  /** How often a version of a member, such as `Red.act`, ran during the action, on `only` if given. */
  timesRun(member: string, action: () => unknown, only?: object): number;
  /** The learner's own classes that descend from this one and can be made. */
  yours<Member extends Actor>(family: Family<Member>): Kind<Member>[];
  /** The lines that have been logged, with ` / ` between them. */
  printed(): string;
  /** The lines that the next calls of `prompt` and `confirm` are given. */
  typeAnswers(...answers: string[]): void;
  /** Runs the whole program again with these answers, and gives what it logs, as `printed` does. */
  printedWhenRun(...answers: string[]): string;
  /** Runs the tests that the action declares with `Deno.test`, and names those that fail. */
  failingTests(action: () => unknown): string[];
}

export const LAB_TOOLS: readonly (keyof Lab)[] = [
  "startForest",
  "startLawn",
  "put",
  "play",
  "placeOf",
  "everyone",
  "timesRun",
  "yours",
  "printed",
  "typeAnswers",
  "printedWhenRun",
  "failingTests",
];

/** What a `ts checks` block is made of. Every argument but the experiment is a literal. */
export interface CheckWords {
  check(
    title: string,
    expected: string | number | boolean,
    experiment: () => unknown,
    advice?: string,
  ): void;
  structure(claim: string, advice?: string): void;
}
