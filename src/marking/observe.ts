import type { Actor, Kind, Recipe, World } from "../core/mod.ts";
import type { WorldName } from "../worlds/mod.ts";
import { Guard, lapClock } from "../compiler/guard.ts";
import { Probe } from "../xray/probe.ts";
import { loadModules, type TracedModule, type TracedModules } from "../compiler/traced_modules.ts";
import { textOf } from "../xray/value.ts";
import type { Lab } from "./lab.ts";

const FOREST_SIDE = 7;
const SEED = 1;
/** Any other world begins as its recipe makes it with no settings. */
const EMPTY_WORLDS: Readonly<Partial<Record<WorldName, unknown>>> = {
  forest: { picture: new Array(FOREST_SIDE).fill(".".repeat(FOREST_SIDE)) },
  lawn: { practice: true },
};

/** An exercise's experiments, given every name that they use. */
export type Experiments = (names: Record<string, unknown>) => (() => unknown)[];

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
    try {
      observations.push({ seen: sightOf(trial.experiments(setUp(trial, guard))[index]()) });
    } catch (error) {
      const text = error instanceof Error ? error.message : sightOf(error);
      observations.push({ error: text, line: guard.placeOf(error)?.line });
    }
    if (guard.isOverdue) break;
  }
  return observations;
}

function setUp({ modules, guest, world }: Trial, guard: Guard): Record<string, unknown> {
  const probe = new Probe();
  const ours = Object.freeze(loadModules(modules, probe));
  // An answer is a new class, and not a change to the one that it is checked against.
  for (const value of Object.values(ours)) freezeWithPrototype(value);
  const recipes = ours.RECIPES as Record<WorldName, Recipe>;
  const lab = labFor(recipes, world, probe, guard);
  guard.wind();
  guest({}, () => ours, probe, guard);
  const theirs = [...guard.declared].map(([name, { type }]) => [name, type]);
  return { ...ours, ...Object.fromEntries([...theirs, ...guard.functions]), ...lab };
}

export function freezeWithPrototype(value: unknown): void {
  Object.freeze(value);
  if (typeof value === "function") Object.freeze(value.prototype);
}

function labFor(
  recipes: Record<WorldName, Recipe>,
  name: WorldName,
  probe: Probe,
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
      for (let tick = 0; tick < ticks; tick++) world.tick();
    },
    placeOf: ({ isInWorld, x, y }: Actor) => isInWorld ? sightOf([x, y]) : "gone",
    everyone: (family) => world.population.filter((actor) => actor instanceof family) as never,
    timesRun(wanted, action): number {
      let times = 0;
      probe.record((member) => {
        if (member === wanted) times++;
        return false;
      }, action);
      return times;
    },
    yours: (family) =>
      [...guard.declared.values()].filter(({ isAbstract }) => !isAbstract)
        .map(({ type }) => type as Kind)
        .filter((kind) => kind.prototype instanceof family && kind.length === 0) as never,
    printed: () => guard.takePrinted().join(" / "),
  };
}

/** What an experiment saw, in the words that its check expects. */
function sightOf(value: unknown): string {
  return Array.isArray(value) ? value.map(sightOf).join(", ") : textOf(value);
}
