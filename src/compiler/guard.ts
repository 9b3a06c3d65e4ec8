import { wordsOf } from "./error_words.ts";
import { Random } from "../core/random.ts";
import { withCommas } from "../core/with_commas.ts";
import { spellOut } from "../xray/spell_out.ts";
import type { Stepper } from "../xray/stepper.ts";
import { GuestModules } from "./guest_modules.ts";
import { type DeclaredTest, isIgnored, testFunctionFor } from "./test_list.ts";

/** The longest that a learner's code may keep one tick, command or load waiting. */
const MAX_GUEST_MILLISECONDS = 1_000;
export const MAX_PRINTED_LINES = 200;
const MAX_PRINTED_LENGTH = 500;
/** Reading the clock on every lap would slow honest loops down, so quick laps are read less often. */
const LAPS_PER_CLOCK_READING = { least: 16, most: 1_024 };
const QUICK_MILLISECONDS = 1;
const MAX_COUNTED_LAPS = 3_000_000;
/** A learner's method may not grow a world past this. A page could not keep up with drawing more. */
const MAX_CROWD = 1_000;
/** Nor by more than this in one tick, which stops a doubling population within eight ticks. */
const MAX_GROWTH = 100;

/** The little of an actor that the guard looks at. */
interface Inhabitant {
  readonly world?: {
    readonly ticks: number;
    /** A world that has this enforces it itself. */
    readonly capacity?: number;
    readonly actors?: unknown[];
    readonly population: unknown[];
  };
}

/** A line of one of a learner's files. */
export interface SourceLine {
  readonly file: string;
  readonly line: number;
}

/** A variable at the top of a learner's file. */
export interface Variable {
  readonly file: string;
  readonly name: string;
  read(): unknown;
}

interface DeclaredClass {
  readonly type: unknown;
  readonly isAbstract: boolean;
  readonly needsArguments: boolean;
}

/** A clock that goes by laps and not by time, so that a busy machine gives the same result. */
export function lapClock(laps = MAX_COUNTED_LAPS): () => number {
  let readings = 0;
  return () => ++readings * MAX_GUEST_MILLISECONDS * LAPS_PER_CLOCK_READING.most / laps;
}

/** What a learner's instrumented code talks to: it ends endless loops and names the line at fault. */
export class Guard {
  /** The classes that the learner's file declares, abstract ones included. */
  readonly declared = new Map<string, DeclaredClass>();
  /** The functions at the top level of the learner's file. */
  readonly functions = new Map<string, unknown>();
  readonly variables: Variable[] = [];
  readonly tests: DeclaredTest[] = [];
  readonly modules = new GuestModules();
  /** What stands in for `console`, `Math` and `Deno`. */
  readonly globals: Readonly<Record<string, object>>;
  /** Hears from code that was compiled with steps. */
  stepper: Stepper | undefined;
  /** Hears the names of the classes, before any of the code runs. */
  claim: (names: readonly string[]) => void = () => {};
  /** Where `Math.random` comes from. */
  luck = new Random(0);
  private printed: string[] = [];
  private deadline = Infinity;
  private lapsPerReading = LAPS_PER_CLOCK_READING.least;
  private lapsToGo = 0;
  private readAt = 0;
  /** How many actors there is room for in the tick that is running. */
  private census: { world: object; ticks: number; room: number } | undefined;
  private overdue: Error | undefined;
  private blamed: { error: unknown; place: SourceLine } | undefined;

  /** `clock` gives milliseconds. */
  constructor(private readonly clock: () => number = () => performance.now()) {
    const log = (...values: unknown[]): void => this.print(values);
    this.globals = {
      console: { log, info: log, warn: log, error: log },
      Math: Object.create(Math, { random: { value: () => this.luck.next() } }),
      Deno: { test: testFunctionFor(this.tests) },
    };
  }

  /** Forgets what the code has declared, before it is run afresh. */
  forgetDeclarations(): void {
    this.declared.clear();
    this.functions.clear();
    this.variables.length = this.tests.length = 0;
  }

  /** Gives the learner's code a fresh allowance of time. */
  wind(): void {
    this.deadline = this.clock() + MAX_GUEST_MILLISECONDS;
    this.overdue = undefined;
    this.lapsToGo = this.lapsPerReading = LAPS_PER_CLOCK_READING.least;
  }

  /** Whether the allowance has run out. */
  get isOverdue(): boolean {
    return this.overdue !== undefined;
  }

  /** Runs as each lap of a loop, function, `catch` and `finally` begins, so none can hold on. */
  lap(line?: number, file = ""): void {
    if (--this.lapsToGo <= 0) this.readClock(line, file);
  }

  /** Runs after each statement of a method, so that the line that overfills a world gets the blame. */
  countHeads(self: Inhabitant | undefined): void {
    const world = self?.world;
    if (world?.actors === undefined || world.capacity !== undefined) return;
    const { ticks, actors } = world;
    if (this.census?.world !== world || this.census.ticks !== ticks) {
      // Before the first tick a world is still being filled.
      const room = ticks === 0 ? MAX_CROWD : Math.min(MAX_CROWD, actors.length + MAX_GROWTH);
      this.census = { world, ticks, room };
    }
    // The list of actors still holds the removed, but its length costs nothing to read.
    const { room } = this.census;
    if (actors.length <= room || world.population.length <= room) return;
    const cause = room === MAX_CROWD
      ? `There are more than ${withCommas(MAX_CROWD)} actors.`
      : `More than ${MAX_GROWTH} actors were added in one tick.`;
    throw new Error(`${cause} Does this add new ones without end?`);
  }

  /** An error is passing through a learner's method. The innermost one keeps the blame. */
  blame(error: unknown, line: number, file: string): void {
    if (this.placeOf(error) === undefined) this.blamed = { error, place: { file, line } };
  }

  placeOf(error: unknown): SourceLine | undefined {
    return this.blamed !== undefined && this.blamed.error === error ? this.blamed.place : undefined;
  }

  variable(file: string, name: string, read: () => unknown): void {
    this.variables.push({ file, name, read });
  }

  declare(name: string, type: unknown, isAbstract: boolean, needsArguments: boolean): void {
    this.declared.set(name, { type, isAbstract, needsArguments });
  }

  /** Runs the tests that have been declared, logs each result, and gives the names of the failed. */
  runTests(): string[] {
    const tests = this.tests.splice(0);
    return tests.filter((test) => !isIgnored(test, tests) && !this.passes(test))
      .map(({ name }) => name);
  }

  /** The latest lines from `console.log`, each given out once. */
  takePrinted(): string[] {
    return this.printed.splice(0);
  }

  private passes({ name, fn }: DeclaredTest): boolean {
    try {
      fn();
      this.print([`${name} ... ok`]);
      return true;
    } catch (error) {
      if (this.isOverdue) throw error;
      this.print([`${name} ... FAILED`]);
      this.print([error instanceof Error ? wordsOf(error) : error]);
      return false;
    }
  }

  private readClock(line: number | undefined, file: string): void {
    const now = this.clock();
    if (now > this.deadline && this.overdue === undefined) {
      this.overdue = new Error(
        "This ran for too long without finishing. Is there an endless loop?",
      );
      // As a function begins there is no line, and the blame falls on its caller.
      if (line !== undefined) this.blame(this.overdue, line, file);
    }
    if (this.overdue !== undefined) throw this.overdue;
    const { least, most } = LAPS_PER_CLOCK_READING;
    const areQuick = now - this.readAt < QUICK_MILLISECONDS;
    this.lapsToGo = this.lapsPerReading = areQuick
      ? Math.min(most, this.lapsPerReading * 2)
      : least;
    this.readAt = now;
  }

  private print(values: unknown[]): void {
    const words = values.map((value) => typeof value === "string" ? value : spellOut(value));
    this.printed.push(words.join(" ").slice(0, MAX_PRINTED_LENGTH));
    if (this.printed.length > MAX_PRINTED_LINES) this.printed.shift();
  }
}
