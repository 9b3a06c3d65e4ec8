import { lineWords } from "../../compiler/advice/diagnostic.ts";
import {
  ASSERT_MODULE,
  type Exports,
  type TracedGuest,
  type TracedModules,
} from "../../compiler/traced_modules.ts";
import type { Actor, Kind, World } from "../../core/mod.ts";
import type { Setup } from "../../course/assignment.ts";
import { luckAt } from "../../runs/luck.ts";
import type { DeclaredClass } from "../../sandbox/declarations.ts";
import { type Failure, failureOf } from "../../sandbox/failure.ts";
import { type Clock, lapClock } from "../../sandbox/limits/time_limit.ts";
import { LoadedProgram } from "../../sandbox/loaded_program.ts";
import { Sandbox } from "../../sandbox/sandbox.ts";
import { plainWordsFor } from "../plain_words.ts";

/**
 * The laps of loops and functions that one piece of work may take. An endless loop uses them all in
 * every rule that meets it, so only loading and a forest of a million squares get the most.
 */
export const LAPS = { tick: 2_000_000, test: 5_000_000, most: 40_000_000 };
const MAX_ERROR_CHARACTERS = 200;
/** What an assignment may build on. The rest of ours is what it asks the student to write. */
const GIVEN = /^(core|worlds\/arcade)\//;

/** A student's project, as it is sent to be examined. */
export interface Entry {
  readonly modules: TracedModules;
  readonly guest: TracedGuest;
  readonly testFiles: readonly string[];
  readonly writeUp: string;
  /** The classes of the kept design, if there is one that can be read. */
  readonly designed?: readonly string[];
}

/** A student's classes, loaded afresh, and the way to run them. */
export class Candidate {
  readonly sandbox: Sandbox;
  readonly ours: Exports;
  /** The student's classes, by name. */
  readonly classes: ReadonlyMap<string, DeclaredClass>;
  private readonly program: LoadedProgram;
  private readonly remembered = new Map<string, unknown>();
  private hasMoreTime = false;

  constructor(readonly entry: Entry) {
    const [usual, generous] = [lapClock(LAPS.tick), lapClock(LAPS.most)];
    this.sandbox = sandboxFor(entry, () => this.hasMoreTime ? generous() : usual());
    this.program = new LoadedProgram(this.sandbox);
    this.ours = this.program.ours;
    this.classes = this.program.declarations.classes;
  }

  /** Whether the student's code has run out of time. */
  get isOverdue(): boolean {
    return this.sandbox.time.isOverdue;
  }

  /** Runs the project's files. */
  load(): this {
    this.withMoreTime(() => this.program.run());
    return this;
  }

  withMoreTime<Value>(action: () => Value): Value {
    this.hasMoreTime = true;
    try {
      return action();
    } finally {
      this.hasMoreTime = false;
    }
  }

  /** The student's class of that name, which must descend from one of ours. */
  classNamed<Made = Actor>(name: string, ancestor = "Actor"): new (...numbers: number[]) => Made {
    const kind = this.classes.get(name)?.type as Kind | undefined;
    if (kind === undefined) throw new Error(`There is no class called \`${name}\` yet.`);
    if (kind.prototype instanceof (this.ours[ancestor] as Kind)) return kind as never;
    throw new Error(`\`${name}\` must descend from \`${ancestor}\`.`);
  }

  /** Makes the world with the luck that a scene would give it, so that a scene can replay it. */
  open<Made extends World = World>({ className, numbers, cast }: Setup): Made {
    const kind = this.classNamed<Made>(className, "World");
    this.begin(numbers[0], 0);
    const world = new kind(...numbers);
    for (const { kind, x, y } of cast) world.add(new (this.classNamed(kind))(), x, y);
    return world;
  }

  tick(world: World): void {
    this.begin(world.seed, world.ticks + 1);
    world.tick();
  }

  /** For what several rules measure alike. */
  once<Value>(name: string, measure: () => Value): Value {
    if (!this.remembered.has(name)) this.remembered.set(name, measure());
    return this.remembered.get(name) as Value;
  }

  /** What was thrown, with the student's line that is to blame. */
  wordsFor(error: unknown, failure: Failure = failureOf(error, this.sandbox.blame)): string {
    const { message, file, line } = failure;
    const cause = error instanceof TypeError ? plainWordsFor(error, line) : message;
    const sentence = cause.slice(0, MAX_ERROR_CHARACTERS).replace(/(?<![.?!])$/, ".");
    return line === undefined ? sentence : `${lineWords(file, line)}: ${sentence}`;
  }

  private begin(seed: number, moment: number): void {
    this.sandbox.beginWork();
    this.sandbox.random = luckAt(seed, moment);
  }
}

export function sandboxFor(
  { modules, guest }: Pick<Entry, "modules" | "guest">,
  clock: Clock = lapClock(LAPS.test),
): Sandbox {
  return new Sandbox(modules, guest, {
    clock,
    freezesOurs: true,
    isGiven: (path) => GIVEN.test(path) || path === ASSERT_MODULE,
  });
}
