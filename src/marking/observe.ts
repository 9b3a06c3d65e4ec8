import type { Actor, Kind, Recipe, World } from "../core/mod.ts";
import type { WorldName } from "../library/recipes.ts";
import type { TracedGuest, TracedModules } from "../compiler/traced_modules.ts";
import { lapClock } from "../sandbox/limits/time_limit.ts";
import { LoadedProgram } from "../sandbox/loaded_program.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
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
  for (let index = 0; index < trial.count; index++) {
    const sandbox = new Sandbox(trial.modules, trial.guest, {
      clock: lapClock(LAPS),
      freezesOurs: true,
    });
    rewindLuck();
    try {
      observations.push({ seen: sightOf(trial.experiments.list(setUp(trial, sandbox))[index]()) });
    } catch (error) {
      const line = sandbox.blame.lineOf(error)?.line;
      const text = error instanceof Error ? plainWordsFor(error, line) : sightOf(error);
      observations.push({ error: text, line });
    }
    if (sandbox.time.isOverdue) break;
  }
  return observations;
}

/** Loads the learner's code afresh, and gives every name that an experiment can use. */
function setUp(
  { world, experiments: { needs } }: Trial,
  sandbox: Sandbox,
): Record<string, unknown> {
  const program = new LoadedProgram(sandbox);
  const lab = labFor(program, world, needs);
  program.run();
  const theirs = needs.map((name) => [name, program.declarations.valueNamed(name)]);
  return { ...program.ours, ...lab, ...Object.fromEntries(theirs) };
}

function labFor(program: LoadedProgram, name: WorldName, needs: readonly string[]): Lab {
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
    printed: () => program.sandbox.output.take().join(" / "),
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
