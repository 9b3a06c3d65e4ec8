import { lineWords } from "../../compiler/advice/diagnostic.ts";
import { Guard, lapClock } from "../../compiler/guard.ts";
import {
  ASSERT_MODULE,
  type Exports,
  exportsOf,
  loadEachModule,
  type TracedModule,
  type TracedModules,
} from "../../compiler/traced_modules.ts";
import type { Actor, Kind, World } from "../../core/mod.ts";
import type { Setup } from "../../course/assignment.ts";
import { failureOf } from "../../runs/failure.ts";
import { luckAt } from "../../runs/luck.ts";
import { Probe } from "../../xray/probe.ts";
import { freezeWithPrototype } from "../observe.ts";
import { plainWordsFor } from "../plain_words.ts";

/** For one tick or test. A forest of a million squares needs more than an exercise gets. */
const LAPS = 40_000_000;
const MAX_ERROR_CHARACTERS = 200;
/** What an assignment may build on. The rest of ours is what it asks the student to write. */
const GIVEN = /^(core|worlds\/arcade)\//;

/** A student's project, as it is sent to be examined. */
export interface Entry {
  readonly modules: TracedModules;
  readonly guest: TracedModule;
  readonly testFiles: readonly string[];
  readonly writeUp: string;
  /** The classes of the kept design, if there is one that can be read. */
  readonly designed?: readonly string[];
}

/** A student's classes, loaded afresh, and the way to run them. */
export class Candidate {
  readonly guard: Guard = new Guard(lapClock(LAPS));
  readonly probe: Probe = new Probe();
  readonly ours: Exports;
  private readonly remembered = new Map<string, unknown>();

  constructor(readonly entry: Entry) {
    const loaded = loadEachModule(entry.modules, this.probe);
    const given = [...loaded].filter(([path]) => GIVEN.test(path) || path === ASSERT_MODULE);
    const allowed = exportsOf(new Map(given));
    for (const value of Object.values(allowed)) freezeWithPrototype(value);
    const withheld = Object.keys(exportsOf(loaded)).filter((name) => !(name in allowed));
    for (const name of withheld) Object.defineProperty(allowed, name, { get: () => refuse(name) });
    this.ours = Object.freeze(allowed);
  }

  /** Runs the project's files, or only those named and what they import. */
  load(entries?: readonly string[]): this {
    this.guard.modules.entries = entries;
    this.guard.wind();
    this.entry.guest({}, () => this.ours, this.probe, this.guard);
    return this;
  }

  /** The student's class of that name, which must descend from one of ours. */
  classNamed<Made = Actor>(name: string, ancestor = "Actor"): new (...numbers: number[]) => Made {
    const kind = this.guard.declared.get(name)?.type as Kind | undefined;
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
  wordsFor(error: unknown): string {
    const { message, file, line } = failureOf(error, this.guard);
    const cause = error instanceof TypeError ? plainWordsFor(error, line) : message;
    const sentence = cause.slice(0, MAX_ERROR_CHARACTERS).replace(/(?<![.?!])$/, ".");
    return line === undefined ? sentence : `${lineWords(file, line)}: ${sentence}`;
  }

  private begin(seed: number, moment: number): void {
    this.guard.wind();
    this.guard.luck = luckAt(seed, moment);
  }
}

function refuse(name: string): never {
  throw new Error(`\`${name}\` from "heirloom" is not given in this assignment. Write your own.`);
}
