import type { Actor, Kind, Recipe, World } from "../core/mod.ts";
import type { WorldName } from "../worlds/mod.ts";
import { Guard, lapClock } from "../compiler/guard.ts";
import { Probe } from "../xray/probe.ts";
import { loadModules, type TracedModule, type TracedModules } from "../compiler/traced_modules.ts";
import { textOf } from "../xray/value.ts";
import type { Lab } from "./lab.ts";
import { plainWordsFor } from "./plain_words.ts";
import { passOneTick, rewindLuck } from "./seeded_language.ts";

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
  readonly guest: TracedModule;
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
    const guard = new Guard(lapClock());
    rewindLuck();
    try {
      observations.push({ seen: sightOf(trial.experiments.list(setUp(trial, guard))[index]()) });
    } catch (error) {
      const line = guard.placeOf(error)?.line;
      const text = error instanceof Error ? plainWordsFor(error, line) : sightOf(error);
      observations.push({ error: text, line });
    }
    if (guard.isOverdue) break;
  }
  return observations;
}

function setUp(trial: Trial, guard: Guard): Record<string, unknown> {
  const { modules, guest, world, experiments: { needs } } = trial;
  // With a probe each, a pasted copy of one of our classes is not taken for the real one.
  const [ourProbe, theirProbe] = [new Probe(), new Probe()];
  const ours = Object.freeze(loadModules(modules, ourProbe));
  // An answer is a new class, and not a change to the one that it is checked against.
  for (const value of Object.values(ours)) freezeWithPrototype(value);
  const probeOn = (className: string): Probe =>
    className in ours && !needs.includes(className) ? ourProbe : theirProbe;
  const lab = labFor(ours.RECIPES as Record<WorldName, Recipe>, world, probeOn, guard);
  guard.wind();
  guest({}, () => ours, theirProbe, guard);
  const theirs = needs.map((name) => [name, declaredAs(name, guard)]);
  return { ...ours, ...lab, ...Object.fromEntries(theirs) };
}

function declaredAs(name: string, { declared, functions, variables }: Guard): unknown {
  return declared.get(name)?.type ?? functions.get(name) ??
    variables.find((variable) => variable.name === name)?.read();
}

export function freezeWithPrototype(value: unknown): void {
  Object.freeze(value);
  if (typeof value === "function") Object.freeze(value.prototype);
}

function labFor(
  recipes: Record<WorldName, Recipe>,
  name: WorldName,
  probeOn: (className: string) => Probe,
  guard: Guard,
): Lab {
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
    timesRun(wanted, action, only): number {
      let times = 0;
      probeOn(wanted.split(".")[0]).record((member, receiver) => {
        if (member === wanted && receiver === (only ?? receiver)) times++;
        return false;
      }, action);
      return times;
    },
    yours: (family) =>
      [...guard.declared.values()].filter((it) => !it.isAbstract && !it.needsArguments)
        .map(({ type }) => type as Kind)
        .filter((kind) => kind.prototype instanceof family) as never,
    printed: () => guard.takePrinted().join(" / "),
    failingTests(action): string[] {
      guard.tests.length = 0;
      action();
      return guard.runTests();
    },
  };
}

/** What an experiment saw, in the words that its check expects. */
function sightOf(value: unknown): string {
  return Array.isArray(value) ? value.map(sightOf).join(", ") : textOf(value);
}
