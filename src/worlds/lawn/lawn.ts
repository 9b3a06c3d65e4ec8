import type { Actor } from "../../core/actor.ts";
import { InputError } from "../../core/input_error.ts";
import { Random } from "../../core/random.ts";
import { subject } from "../../core/refusals.ts";
import { World } from "../../core/world.ts";
import { carryOut } from "./commands.ts";
import {
  COLUMNS,
  DOORSTEP_X,
  GATE_X,
  isCell,
  isLane,
  LANES,
  RANGE_X,
  seconds,
} from "./measures.ts";
import type { Plant } from "./plants/plant.ts";
import type { Shed } from "./shed.ts";
import type { LawnStatus, Outcome, Reply, SavedGame, Tally } from "./status.ts";
import { Sun } from "./sun.ts";
import { Unit } from "./unit.ts";
import type { Waves } from "./waves.ts";
import { HALF_WIDTH, type Zombie } from "./zombies/zombie.ts";

const TRICKLE = 5;
const TRICKLE_INTERVAL = seconds(2.5);
const DROP_INTERVAL = seconds(8);
const FIRST_DROP = seconds(4);

export type GameSaver = (lawn: Lawn) => SavedGame | undefined;

/** Five lanes that zombies cross from the right. Without waves it is a practice lawn. */
export class Lawn extends World<LawnStatus> {
  autoCollect = false;
  /** Whether its status carries a saved game. */
  isSaving = false;
  tally: Tally = { planted: {}, spawned: {} };
  private outcome: Outcome = "playing";
  private reply: Reply = { number: 0 };
  private plants: Plant[] = [];
  private zombies: Zombie[] = [];

  /** The lawn knows nothing of how a game is saved, so it is handed a function that does. */
  constructor(
    seed: number,
    readonly shed: Shed,
    readonly level = 0,
    readonly waves?: Waves,
    private readonly gameSaver?: GameSaver,
  ) {
    super(seed);
  }

  override get isOver(): boolean {
    return this.outcome !== "playing";
  }

  override get status(): LawnStatus {
    return {
      level: this.level,
      outcome: this.outcome,
      sun: this.shed.sun,
      autoCollect: this.autoCollect,
      packets: this.shed.status,
      waves: this.waves?.status,
      reply: this.reply,
      planted: { ...this.tally.planted },
      spawned: { ...this.tally.spawned },
      saved: this.isSaving && !this.isOver ? this.gameSaver?.(this) : undefined,
    };
  }

  get pickups(): Sun[] {
    return this.population.filter((actor) => actor instanceof Sun);
  }

  get units(): Unit[] {
    return [...this.plants, ...this.zombies];
  }

  plantAt(x: number, y: number): Plant | undefined {
    return this.plants.find((plant) => plant.x === x && plant.y === y);
  }

  plantsIn(lane: number): Plant[] {
    return this.plants.filter((plant) => plant.y === lane);
  }

  /** The zombies of a lane, from left to right. */
  zombiesIn(lane: number): Zombie[] {
    return this.zombies.filter((zombie) => zombie.y === lane).sort((a, b) => a.x - b.x);
  }

  /** The zombies that are no more than so many cells and lanes away. */
  zombiesNear({ x, y }: Actor, reach: number): Zombie[] {
    return this.zombies.filter((zombie) =>
      Math.abs(zombie.x - x) <= reach && Math.abs(zombie.y - y) <= reach
    );
  }

  /** The first zombie in range to the right of `x`, in any of those lanes. */
  nearestZombie(x: number, lanes: readonly number[]): Zombie | undefined {
    let nearest: Zombie | undefined;
    for (const zombie of this.zombies) {
      const isInSight = lanes.includes(zombie.y) && zombie.x + HALF_WIDTH >= x;
      if (isInSight && zombie.x < (nearest?.x ?? RANGE_X)) nearest = zombie;
    }
    return nearest;
  }

  override obey(command: unknown): void {
    if (!this.isOver) carryOut(command, this);
  }

  /** Tells the player how a command went: with no refusal, it was carried out. */
  answer(refusal?: string): void {
    this.reply = { number: this.reply.number + 1, refusal };
  }

  /** Why nothing can be planted there, if anything is in the way. */
  obstacleAt(x: number, y: number): string | undefined {
    if (!isCell(x, y)) return `Cell ${x}, ${y} is not on the lawn.`;
    const plant = this.plantAt(x, y);
    return plant && `A ${plant.constructor.name} is growing there already.`;
  }

  /**
   * Gives an arriving plant its cell.
   * @internal
   */
  root(plant: Plant): void {
    const obstacle = this.obstacleAt(plant.x, plant.y);
    if (obstacle !== undefined) throw new InputError(obstacle);
    this.plants.push(plant);
    countIn(this.tally.planted, plant);
  }

  /**
   * Gives an arriving zombie its lane.
   * @internal
   */
  letIn(zombie: Zombie): void {
    if (!isLane(zombie.y)) {
      throw new InputError(`A zombie cannot stand at ${zombie.x}, ${zombie.y}: lanes are 0 to 4.`);
    }
    this.zombies.push(zombie);
    countIn(this.tally.spawned, zombie);
  }

  override release(actor: Actor): void {
    super.release(actor);
    this.plants = this.plants.filter((plant) => plant !== actor);
    this.zombies = this.zombies.filter((zombie) => zombie !== actor);
  }

  protected override admit(actor: Actor): void {
    if (actor instanceof Unit) actor.takePlaceOn(this);
  }

  protected override beforeActing(): void {
    this.shed.recharge();
    if (this.ticks % TRICKLE_INTERVAL === 0) this.shed.earn(TRICKLE);
    if (this.waves === undefined) return;
    if (this.ticks % DROP_INTERVAL === FIRST_DROP) this.dropSun();
    for (const { zombie, lane } of this.waves.advance(this.ticks, this.zombies.length === 0)) {
      this.add(zombie, GATE_X, lane);
    }
  }

  protected override afterActing(): void {
    for (const unit of this.units) requireOnLawn(unit);
    if (this.zombies.some((zombie) => zombie.x <= DOORSTEP_X)) this.outcome = "lost";
    else if (this.waves?.areAllIn && this.zombies.length === 0) this.outcome = "won";
  }

  private dropSun(): void {
    const random = Random.at(this.seed, this.ticks, COLUMNS, LANES);
    this.add(new Sun(), random.between(1, COLUMNS - 2), random.between(0, LANES - 1));
  }
}

/** Above the top lane or below the bottom one, nothing could ever reach a unit. */
function requireOnLawn(unit: Unit): void {
  if (isLane(Math.round(unit.y))) return;
  throw new InputError(`${subject(unit)} moved to lane ${unit.y}, but lanes are 0 to 4.`);
}

function countIn(counts: Record<string, number>, { constructor: { name } }: Unit): void {
  counts[name] = (counts[name] ?? 0) + 1;
}
