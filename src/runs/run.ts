import { InputError } from "../core/input_error.ts";
import type { Actor, World } from "../core/mod.ts";
import { Checkpoints } from "./checkpoints.ts";
import { ClassRegistry } from "./class_registry.ts";
import type { Argument, Command, Placement, RunSpec, TimedCommand } from "./run_spec.ts";

/** The moment at which a learner's files run, before there is a world. */
const LOADING = -1;

/** Carries out the work that brings a run to a moment. */
export type Supervisor = <Result>(moment: number, work: () => Result) => Result;

/** A world with its past: it can go on, take commands and return to any earlier tick. */
export class Run {
  world: World;
  history: readonly TimedCommand[];
  /** The furthest tick that has been reached, or that has a command waiting. */
  horizon: number;
  registry!: ClassRegistry;
  checkpoints!: Checkpoints;
  /** How many of the history's commands the world has had. */
  private replayed = 0;

  /** `load` gives fresh classes. `supervise` is given the loading, the making of the world, each tick and each command, to carry out. */
  constructor(
    readonly spec: RunSpec,
    private readonly load: () => ClassRegistry = () => new ClassRegistry(),
    private readonly supervise: Supervisor = (_moment, work) => work(),
  ) {
    this.history = spec.history ?? [];
    this.world = this.firstWorld();
    this.horizon = Math.max(this.tick, this.lastCommandTick);
    this.replayDue();
  }

  /** Counts ticks and commands together, so that it goes up with everything that happens. */
  get moment(): number {
    return this.tick + this.replayed;
  }

  get tick(): number {
    return this.world.ticks;
  }

  /** Whether somebody has created an object or called a method by hand. */
  get isAltered(): boolean {
    return this.history.slice(0, this.replayed).some(({ command }) => command.type !== "play");
  }

  actor(id: number): Actor | undefined {
    return this.world.population.find((actor) => actor.id === id);
  }

  step(): void {
    if (this.world.isOver) return;
    this.supervise(this.moment + 1, () => this.world.tick());
    this.horizon = Math.max(this.horizon, this.tick);
    this.checkpoints.offer(this.world);
    this.replayDue();
  }

  /** Goes to a tick, earlier or later. The later history is kept until a new command replaces it. */
  seek(tick: number): void {
    this.restore(tick, tick >= this.tick ? this.tick : -1);
    while (this.tick < tick && !this.world.isOver) this.step();
  }

  /** Goes back to a tick even from the middle of it, where an error may have left the world. */
  rewind(tick: number): void {
    this.restore(tick, -1);
    this.seek(tick);
  }

  /** Carries out a command now. One that fails leaves no trace. */
  perform(command: Command): void {
    const { tick } = this;
    try {
      this.supervise(this.moment + 1, () => this.carryOut(command));
    } catch (error) {
      this.rewind(tick);
      throw error;
    }
    const later = this.spec.keepsLaterCommands ? this.history.slice(this.replayed) : [];
    this.history = [...this.history.slice(0, this.replayed++), { tick, command }, ...later];
    this.horizon = Math.max(tick, this.lastCommandTick);
    this.checkpoints.forgetAfter(tick);
  }

  private get lastCommandTick(): number {
    return this.history.at(-1)?.tick ?? 0;
  }

  /** Moves to the best starting point for reaching `tick`, unless `usableTick` is as good. */
  private restore(tick: number, usableTick: number): void {
    const saved = this.checkpoints.restore(tick, usableTick);
    if (saved === undefined && usableTick >= 0) return;
    this.world = saved ?? this.firstWorld();
    this.replayed = this.history.filter((entry) => entry.tick < this.tick).length;
    this.replayDue();
  }

  private firstWorld(): World {
    // Statics and top-level variables belong to the run, so a start needs them as they first were.
    if (this.registry === undefined || this.registry.moduleState?.isAsLoaded === false) {
      this.registry = this.supervise(LOADING, this.load);
      this.checkpoints = new Checkpoints(this.registry.moduleState);
    }
    return this.supervise(0, () => {
      const world = this.registry.createWorld(this.spec);
      for (const placement of this.spec.cast ?? []) this.place(placement, world);
      return world;
    });
  }

  private replayDue(): void {
    while (this.history[this.replayed]?.tick <= this.tick) {
      const { command } = this.history[this.replayed++];
      try {
        this.supervise(this.moment, () => this.carryOut(command));
      } catch (error) {
        // Where the past has been changed, the square may be taken or the actor gone.
        if (this.spec.without === undefined && !this.spec.keepsLaterCommands) throw error;
      }
    }
  }

  private carryOut(command: Command): void {
    if (command.type === "play") this.world.obey(command.move);
    else if (command.type === "create") this.place(command, this.world);
    else this.call(command.actor, command.method, command.args);
  }

  private place({ kind: name, x, y }: Placement, world: World): void {
    const kind = this.registry.classNamed(name);
    if (!this.registry.kindsFor(this.spec.world).includes(kind)) {
      throw new InputError(`A ${name} cannot be made in this world.`);
    }
    world.add(new kind(), x, y);
  }

  private call(id: number, method: string, args: readonly Argument[]): void {
    const actor = this.requireActor(id);
    if (!(method in actor)) throw new InputError(`A ${actor.constructor.name} has no ${method}.`);
    const values = args.map((argument) => this.valueOf(argument));
    const member: unknown = Reflect.get(actor, method);
    if (typeof member === "function") member.apply(actor, values);
  }

  private valueOf(argument: Argument): unknown {
    if (typeof argument !== "object") return argument;
    if ("actor" in argument) return this.requireActor(argument.actor);
    return this.registry.direction(argument.direction);
  }

  private requireActor(id: number): Actor {
    const actor = this.actor(id);
    if (actor === undefined) throw new InputError(`Actor #${id} is not in the world.`);
    return actor;
  }
}
