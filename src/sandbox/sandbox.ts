import type { TracedGuest, TracedModules } from "../compiler/traced_modules.ts";
import { Random } from "../core/random.ts";
import { Probe } from "../xray/probe.ts";
import type { Stepper } from "../xray/stepper.ts";
import { Blame } from "./blame.ts";
import { CrowdLimit } from "./limits/crowd_limit.ts";
import { type Clock, TimeLimit } from "./limits/time_limit.ts";
import { Output } from "./output.ts";

export interface SandboxOptions {
  /** Hears the calls, both in our classes and in the learner's. */
  readonly probe?: Probe;
  /** Hears from code that was compiled with steps. */
  readonly stepper?: Stepper;
  readonly clock?: Clock;
  /** Called before each piece of work, to show that a long request is getting on. */
  readonly pulse?: () => void;
  /** Marking sets this, so that an answer cannot change the classes that it is checked against. */
  readonly freezesOurs?: boolean;
  /** Whether the learner's code may import what one of our files exports. By default it may. */
  readonly isGiven?: (path: string) => boolean;
}

/**
 * The surroundings of a learner's code: its limits, its output and its random numbers. They last
 * for a whole run, in which the code itself may be loaded many times, each as a `LoadedProgram`.
 */
export class Sandbox {
  readonly probe: Probe;
  readonly blame: Blame = new Blame();
  readonly time: TimeLimit;
  readonly crowd: CrowdLimit = new CrowdLimit();
  readonly output: Output = new Output();
  /** Where `Math.random` comes from. */
  random: Random = new Random(0);

  /** With no `guest`, only our own `modules` are loaded. */
  constructor(
    readonly modules: TracedModules,
    readonly guest?: TracedGuest,
    readonly options: SandboxOptions = {},
  ) {
    this.probe = options.probe ?? new Probe();
    this.time = new TimeLimit(this.blame, options.clock);
  }

  /** Call this before each load, tick, command or test. Each has the whole time limit to itself. */
  beginWork(): void {
    this.options.pulse?.();
    this.time.restart();
  }

  /** What the learner's code gets in place of the real globals, apart from `Deno`. */
  get globals(): { readonly console: object; readonly Math: object } {
    const { print } = this.output;
    return {
      console: { log: print, info: print, warn: print, error: print },
      Math: Object.create(Math, { random: { value: () => this.random.next() } }),
    };
  }
}
