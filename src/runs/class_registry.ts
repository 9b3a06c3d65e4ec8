import type { Exports } from "../compiler/traced_modules.ts";
import { InputError } from "../core/input_error.ts";
import type { Actor, Direction, Kind, Recipe, World } from "../core/mod.ts";
import type { LoadedProgram } from "../sandbox/loaded_program.ts";
import type { OwnWorld } from "../xray/source_index.ts";
import { ModuleState } from "./module_state.ts";
import * as plainExports from "./plain_classes.ts";
import type { RunSpec } from "./run_spec.ts";

/** What a learner's world is given for a width or a height that it asks for. */
const OWN_WORLD_SIDE = 10;

/** One set of the classes that a run can be made from: the plain ones, or an instrumented copy. */
export class ClassRegistry {
  /** What a learner's code keeps outside the world, if there is such code. */
  moduleState: ModuleState | undefined;
  private readonly classes = new Map<string, Kind>();
  private readonly guests: Kind[] = [];
  private program: LoadedProgram | undefined;

  constructor(private readonly exports: Exports = plainExports) {
    for (const [name, value] of Object.entries(exports)) {
      if (typeof value === "function") this.classes.set(name, value as Kind);
    }
  }

  /** The classes of an instrumented copy, which can be changed without touching any other run. */
  static of(program: LoadedProgram): ClassRegistry {
    const registry = new ClassRegistry(program.ours);
    registry.program = program;
    if (program.sandbox.guest) registry.addGuests(program);
    return registry;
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

  isActor(value: unknown): value is Actor {
    return value instanceof (this.exports.Actor as typeof Actor);
  }

  /** The classes whose objects can be put in that world. */
  kindsFor(world: RunSpec["world"]): Kind[] {
    return [...this.recipe(world)?.kinds ?? [], ...this.guestsFor(world)];
  }

  guestsFor(world: RunSpec["world"]): Kind[] {
    const recipe = this.recipe(world);
    return this.guests.filter(({ prototype }) =>
      recipe ? recipe.accepts(prototype) : this.isActor(prototype)
    );
  }

  /** Each of a learner's classes with its ancestors' names, nearest first. An alias leads to its name. */
  get guestLineages(): Record<string, string[]> {
    const ourNames = new Map(Object.entries(this.exports).map(([name, value]) => [value, name]));
    const lineageOf = (kind: Kind): string[] =>
      kind.name ? [ourNames.get(kind) ?? kind.name, ...lineageOf(Object.getPrototypeOf(kind))] : [];
    const strangers = [...this.classes].filter(([name, kind]) => ourNames.get(kind) !== name);
    return Object.fromEntries(
      strangers.map(([name, kind]) => [name, lineageOf(kind).filter((it) => it !== name)]),
    );
  }

  createWorld(spec: RunSpec): World {
    return spec.ownWorld ? this.createOwnWorld(spec.ownWorld, spec) : this.cook(spec);
  }

  private createOwnWorld({ className, numbersNeeded, numbers }: OwnWorld, spec: RunSpec): World {
    const kind = this.classNamed(className) as unknown as new (...numbers: number[]) => World;
    if (numbers) return new kind(...numbers);
    const held = this.program?.declarations.variables.map(({ read }) => read()).find((value) =>
      value instanceof kind
    );
    if (held) return held;
    if (numbersNeeded === undefined && this.recipe(spec.world)) return this.cookAs(kind, spec);
    const count = numbersNeeded ?? ourAncestorOf(kind, this.exports).length;
    return new kind(
      ...Array.from({ length: count }, (_, at) => at === 0 ? spec.seed : OWN_WORLD_SIDE),
    );
  }

  private cook({ world, seed, settings }: RunSpec): World {
    return this.recipe(world)!.create(seed, settings ?? {}, this.guestsFor(world));
  }

  /** Follows our world's recipe, with a learner's subclass standing in for the class that it makes. */
  private cookAs(kind: object, spec: RunSpec): World {
    const ours = ourAncestorOf(kind, this.exports);
    // Only the file that declares a class has it as a plain value. The others pass it on by a getter.
    const places = [...this.program!.ourFiles.values()].flatMap((file) =>
      Object.entries(Object.getOwnPropertyDescriptors(file)).filter(([, { value }]) =>
        value === ours
      )
        .map(([name]) => ({ file, name }))
    );
    for (const { file, name } of places) file[name] = kind;
    try {
      return this.cook(spec);
    } finally {
      for (const { file, name } of places) file[name] = ours;
    }
  }

  private addGuests({ aliased, declarations }: LoadedProgram): void {
    for (const [alias, kind] of aliased) this.classes.set(alias, kind as Kind);
    for (const [name, { type, isAbstract }] of declarations.classes) {
      const kind = type as Kind;
      this.classes.set(name, kind);
      if (!isAbstract && kind.length === 0) this.guests.push(kind);
    }
    this.moduleState = new ModuleState(declarations, Object.values(this.exports));
  }

  private recipe(world: RunSpec["world"]): Recipe | undefined {
    return (this.exports.RECIPES as Record<string, Recipe>)[world];
  }
}

function ourAncestorOf(kind: object, ours: Exports): { readonly length: number } {
  return Object.values(ours).includes(kind)
    ? kind as { length: number }
    : ourAncestorOf(Object.getPrototypeOf(kind), ours);
}
