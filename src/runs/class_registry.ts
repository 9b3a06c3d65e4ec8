import { InputError } from "../core/input_error.ts";
import type { Actor, Direction, Kind, Recipe, World } from "../core/mod.ts";
import * as plainExports from "../library/mod.ts";
import type { Guard } from "../compiler/guard.ts";
import type { Probe } from "../xray/probe.ts";
import {
  type Exports,
  loadModules,
  type TracedModule,
  type TracedModules,
} from "../compiler/traced_modules.ts";
import type { RunSpec } from "./run_spec.ts";

/** One set of the classes that a run can be made from: the plain ones, or an instrumented copy. */
export class ClassRegistry {
  private readonly classes = new Map<string, Kind>();
  private readonly guests: Kind[] = [];

  constructor(private readonly exports: Exports = plainExports) {
    for (const [name, value] of Object.entries(exports)) {
      if (typeof value === "function") this.classes.set(name, value as Kind);
    }
  }

  /** A fresh instrumented copy, which can be changed without touching any other run. */
  static traced(modules: TracedModules, probe: Probe): ClassRegistry {
    return new ClassRegistry(loadModules(modules, probe));
  }

  /** Runs a learner's file and takes in the classes that it declares. */
  loadProgram(guest: TracedModule, probe: Probe, guard: Guard): void {
    guest({}, () => this.exports, probe, guard);
    for (const [name, { type, isAbstract }] of guard.declared) {
      if (this.classes.has(name)) throw new InputError(`There is already a class called ${name}.`);
      const kind = type as Kind;
      this.classes.set(name, kind);
      if (!isAbstract && kind.length === 0) this.guests.push(kind);
    }
  }

  /** Deletes one class's version of a member, as if it had never been written. */
  switchOff(memberId: string): void {
    const [className, name] = memberId.split(".");
    const { prototype } = this.classNamed(className);
    if (!Object.hasOwn(prototype, name)) {
      throw new InputError(`${className} has no ${name} of its own.`);
    }
    if (!(name in Object.getPrototypeOf(prototype))) {
      throw new InputError(`Without ${memberId} there would be no ${name} to fall back on.`);
    }
    delete prototype[name];
  }

  classNamed(name: string): Kind {
    const kind = this.classes.get(name);
    if (kind === undefined) throw new InputError(`There is no class called ${name}.`);
    return kind;
  }

  direction(name: string): Direction {
    const found = (this.exports.Direction as typeof Direction).ALL.find((it) => it.name === name);
    if (found === undefined) throw new InputError(`"${name}" is not a direction.`);
    return found;
  }

  isActor(object: object): object is Actor {
    return object instanceof this.classNamed("Actor");
  }

  /** The classes whose objects can be put in that world. */
  kindsFor(world: RunSpec["world"]): Kind[] {
    return [...this.recipe(world).kinds, ...this.guestsFor(world)];
  }

  guestsFor(world: RunSpec["world"]): Kind[] {
    return this.guests.filter((kind) => this.recipe(world).accepts(kind.prototype));
  }

  /** Each of a learner's classes with its ancestors' names, nearest first. */
  get guestLineages(): Record<string, string[]> {
    const ours = new Set(Object.values(this.exports));
    const theirs = [...this.classes].filter(([, kind]) => !ours.has(kind));
    return Object.fromEntries(theirs.map(([name, kind]) => [name, ancestorsOf(kind)]));
  }

  createWorld({ world, seed, settings }: RunSpec): World {
    return this.recipe(world).create(seed, settings ?? {}, this.guestsFor(world));
  }

  private recipe(world: RunSpec["world"]): Recipe {
    return (this.exports.RECIPES as Record<string, Recipe>)[world];
  }
}

function ancestorsOf(kind: Kind): string[] {
  const parent = Object.getPrototypeOf(kind);
  return parent.name ? [parent.name, ...ancestorsOf(parent)] : [];
}
