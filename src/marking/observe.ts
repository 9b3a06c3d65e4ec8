import type { Actor, Kind, Recipe, World } from "../core/mod.ts";
import type { WorldName } from "../library/recipes.ts";
import type { TracedGuest, TracedModules } from "../compiler/traced_modules.ts";
import { Exit } from "../sandbox/exit.ts";
import { lapClock } from "../sandbox/limits/time_limit.ts";
import { LoadedProgram } from "../sandbox/loaded_program.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { Unanswered } from "../sandbox/terminal/input.ts";
import { runAndPrintTests } from "../sandbox/testing/test_runner.ts";
import { aliasOf } from "../xray/shadowing.ts";
import { textOf } from "../xray/value.ts";
import type { Lab } from "./lab.ts";
import { plainWordsFor } from "./plain_words.ts";
import { passOneTick, rewindLuck } from "./seeded_language.ts";

/** How many laps of loops and functions an experiment may take. */
const LAPS = 3_000_000;
const FOREST_SIDE = 7;
const SEED = 1;
/** Any other world begins as its recipe makes it with no settings. */
const EMPTY_WORLDS: Readonly<Partial<Record<WorldName, unknown>>> = {
  forest: { picture: new Array(FOREST_SIDE).fill(".".repeat(FOREST_SIDE)) },
  lawn: { practice: true },
};

export interface Experiments {
  /** The names that mean the learner's class or function. Any other name means ours. */
  readonly needs: readonly string[];
  /** Each experiment, given every name that they use. */
  list(names: Record<string, unknown>): (() => unknown)[];
}

export interface Trial {
  readonly modules: TracedModules;
  readonly guest: TracedGuest;
  readonly experiments: Experiments;
  readonly count: number;
  readonly world: WorldName;
}

/** What one experiment saw, or what stopped it. Whether that is right is decided elsewhere. */
export interface Observation {
  readonly seen?: string;
  readonly error?: string;
  readonly line?: number;
}

/** Runs each experiment on the learner's code. After an endless loop it tries no more. */
export function observe(trial: Trial): Observation[] {
  const observations: Observation[] = [];
  let isEndless = false;
  for (let index = 0; index < trial.count && !isEndless; index++) {
    const answers: string[] = [];
    const sandbox: Sandbox = new Sandbox(trial.modules, trial.guest, {
      clock: lapClock(LAPS),
      freezesOurs: true,
      keyboard: (question) => answers.shift() ?? sandbox.time.interrupt(new Unanswered(question)),
    });
    rewindLuck();
    try {
      const program = new LoadedProgram(sandbox);
      const experiment = trial.experiments.list(setUp(trial, program, answers))[index];
      observations.push({ seen: sightOf(program.loop.waitFor(experiment())) });
    } catch (error) {
      isEndless = sandbox.time.isOverdue && !(error instanceof Unanswered);
      const line = sandbox.blame.lineOf(error)?.line;
      const text = error instanceof Error ? plainWordsFor(error, line) : sightOf(error);
      observations.push({ error: text, line });
    }
  }
  return observations;
}

/** Runs the learner's code, and gives every name that an experiment can use. */
function setUp(
  { world, experiments: { needs } }: Trial,
  program: LoadedProgram,
  answers: string[],
): Record<string, unknown> {
  const { declarations, loop, ours, sandbox } = program;
  const lab = labFor(program, world, needs, answers);
  try {
    program.run().loop.runToTheEnd();
  } catch (error) {
    if (!(error instanceof Unanswered || error instanceof Exit)) throw error;
    // A check can use what was declared before the program first asked, or exited.
    const late = needs.find((name) => declarations.valueNamed(name) === undefined);
    sandbox.beginWork();
    const event = error instanceof Exit ? "exits" : "first asks";
    if (late) throw new Error(`Move \`${late}\` above the line where the program ${event}.`);
  }
  const theirs = needs.map((name) => [name, declarations.valueNamed(name)]);
  return { ...ours, ...lab, ...Object.fromEntries(theirs), Promise: loop.globals.Promise };
}

function labFor(
  program: LoadedProgram,
  name: WorldName,
  needs: readonly string[],
  answers: string[],
): Lab {
  const { sandbox } = program;
  const printed = (): string => sandbox.output.take().join(" / ");
  const recipes = program.ours.RECIPES as Record<WorldName, Recipe>;
  let world: World = recipes[name].create(SEED, EMPTY_WORLDS[name] ?? {}, []);
  return {
    startForest: (...picture) => void (world = recipes.forest.create(SEED, { picture }, [])),
    startLawn: () => void (world = recipes.lawn.create(SEED, EMPTY_WORLDS.lawn, [])),
    put<Placed extends Actor>(actor: Placed, x: number, y: number): Placed {
      world.add(actor, x, y);
      return actor;
    },
    play(ticks): void {
      for (let tick = 0; tick < ticks; tick++) {
        passOneTick();
        world.tick();
      }
    },
    placeOf: ({ isInWorld, x, y }: Actor) => isInWorld ? sightOf([x, y]) : "gone",
    everyone: (family) => world.population.filter((actor) => actor instanceof family) as never,
    timesRun: callCounterFor(program, needs),
    yours: (family) =>
      [...program.declarations.classes.values()].filter((it) =>
        !it.isAbstract && !it.needsArguments
      )
        .map(({ type }) => type as Kind)
        .filter((kind) => kind.prototype instanceof family) as never,
    printed,
    typeAnswers: (...typed) => void answers.push(...typed),
    printedWhenRun(...typed): string {
      answers.splice(0, answers.length, ...typed);
      sandbox.output.take();
      try {
        new LoadedProgram(sandbox).run().loop.runToTheEnd();
      } catch (error) {
        if (!(error instanceof Exit)) throw error;
        sandbox.beginWork();
      }
      return printed();
    },
    failingTests(action): string[] {
      // The tests that were declared before the action are left out.
      program.tests.take();
      action();
      return runAndPrintTests(program);
    },
  };
}

function callCounterFor(
  { sandbox, aliased }: LoadedProgram,
  needs: readonly string[],
): Lab["timesRun"] {
  // One count can be inside another, and the probe has only one trigger.
  const counts = new Set<{ member: string; only?: object; times: number }>();
  const countCall = (member: string, receiver: object): boolean => {
    for (const count of counts) {
      if (member === count.member && receiver === (count.only ?? receiver)) count.times++;
    }
    return false;
  };
  return (wanted, action, only) => {
    const [className] = wanted.split(".");
    // A pasted copy of one of our classes is not taken for the real one, which now has an alias.
    const meansOurs = aliased.has(aliasOf(className)) && !needs.includes(className);
    const count = { member: meansOurs ? aliasOf(wanted) : wanted, only, times: 0 };
    counts.add(count);
    try {
      if (counts.size > 1) action();
      else sandbox.probe.record(countCall, action);
    } finally {
      counts.delete(count);
    }
    return count.times;
  };
}

/** What an experiment saw, in the words that its check expects. */
function sightOf(value: unknown): string {
  return Array.isArray(value) ? value.map(sightOf).join(", ") : textOf(value);
}
