import type { TracedGuest, TracedModules } from "../compiler/traced_modules.ts";
import { Random } from "../core/random.ts";
import { BreakpointWatch } from "../xray/breakpoints.ts";
import { Probe } from "../xray/probe.ts";
import { Stepper } from "../xray/stepper.ts";
import { Blame } from "./blame.ts";
import { cloneOf, consoleFor } from "./late.ts";
import { CrowdLimit } from "./limits/crowd_limit.ts";
import { type Clock, TimeLimit } from "./limits/time_limit.ts";
import type { Console } from "./terminal/console.ts";
import { inputFrom, type InputGlobals, type Keyboard } from "./terminal/input.ts";
import { Output } from "./terminal/output.ts";
import { Calendar, type ClockReading } from "./waiting/calendar.ts";

export interface SandboxOptions {
  /** Hears the calls, both in our classes and in the learner's. */
  readonly probe?: Probe;
  /** What the time limit goes by. */
  readonly clock?: Clock;
  /** Called now and then, to show that a long request is getting on. */
  readonly pulse?: () => void;
  /** Answers `prompt`. Left out, there is no keyboard, as under `deno test`. */
  readonly keyboard?: Keyboard;
  /** What `Date` said in an earlier run of the same code, which it then says again. */
  readonly clockReadings?: readonly ClockReading[];
  /** Marking sets this, so that an answer cannot change the classes that it is checked against. */
  readonly freezesOurs?: boolean;
  /** Whether the learner's code may import what one of our files exports. By default it may. */
  readonly isGiven?: (path: string) => boolean;
}

interface Globals extends InputGlobals {
  readonly console: Console;
  readonly Math: Math;
  readonly Date: DateConstructor;
  readonly performance: Pick<Performance, "now">;
  structuredClone(value: unknown): unknown;
}

/**
 * The surroundings of a learner's code: its limits, its output and its random numbers. They last
 * for a whole run, in which the code itself may be loaded many times, each as a `LoadedProgram`.
 */
export class Sandbox {
  readonly probe: Probe;
  readonly stepper: Stepper = new Stepper();
  readonly breakpoints: BreakpointWatch = new BreakpointWatch();
  readonly blame: Blame = new Blame();
  readonly time: TimeLimit;
  readonly crowd: CrowdLimit = new CrowdLimit();
  readonly output: Output = new Output();
  readonly calendar: Calendar;
  /** Where `Math.random` comes from. */
  random: Random = new Random(0);
  private hasDrawnOrAsked = false;

  /** With no `guest`, only our own `modules` are loaded. */
  constructor(
    readonly modules: TracedModules,
    readonly guest?: TracedGuest,
    readonly options: SandboxOptions = {},
  ) {
    this.probe = options.probe ?? new Probe();
    this.time = new TimeLimit(this.blame, options.clock, options.pulse);
    this.calendar = new Calendar(options.clockReadings);
  }

  /** Whether the run so far would be the same with other luck, at another time and with no user. */
  get isRepeatable(): boolean {
    return !this.hasDrawnOrAsked && !this.calendar.wasRead;
  }

  /** Call this before each load, tick, command or test. Each has the whole time limit to itself. */
  beginWork(): void {
    this.options.pulse?.();
    this.time.restart();
  }

  /** What the learner's code gets in place of the real globals of these names. */
  get globals(): Globals {
    const random = (): number => {
      this.hasDrawnOrAsked = true;
      return this.random.next();
    };
    const keyboard: Keyboard = (question) => {
      this.time.throwIfOverdue();
      this.hasDrawnOrAsked = true;
      return this.options.keyboard?.(question) ?? null;
    };
    const print = (text: string): void => {
      // An `async` function keeps an interruption from its caller, whose next lines must not print.
      this.time.throwIfOverdue();
      this.output.print(text);
    };
    return {
      console: consoleFor(print),
      Math: Object.create(Math, { random: { value: random, writable: true } }),
      Date: this.calendar.Date,
      performance: { now: () => this.calendar.readElapsed() },
      structuredClone: cloneOf,
      ...inputFrom(keyboard),
    };
  }
}
