import type { Actor } from "./actor.ts";
import { InputError } from "./input_error.ts";
import { subject } from "./misuse.ts";
import type { Family } from "./recipe.ts";
import { isTrusted } from "./trust.ts";
import { withCommas } from "./with_commas.ts";

const MAX_SQUARES = 25_000_000;
/** How many actors one `patrol` looks at, so that it costs a large world next to nothing. */
const PATROL_LENGTH = 200;

/**
 * A rectangle of squares, each empty or holding one actor. A `GridWorld` keeps one up to date.
 *
 * An actor's own `x` and `y` are the truth. A square that it has left by assigning them is empty at
 * once, and `catchUpWith` enters it on the new one.
 * @background
 */
export class GridMap<Resident extends Actor = Actor> {
  private readonly squares: (Resident | undefined)[];
  /** Whoever has been looked up lately. They may have been pushed. */
  private readonly lookedUp: Resident[] = [];
  /**
   * False until a class arrives that nobody has vouched for. Till then `patrol` is watch enough.
   * @internal
   */
  isWary = false;

  /** `name` is what its messages call it, as in "is not in the forest". */
  constructor(
    readonly width: number,
    readonly height: number,
    readonly family: Family,
    private readonly name: string,
  ) {
    const isWhole = [width, height].every((side) => Number.isInteger(side) && side >= 0);
    if (!isWhole || width * height > MAX_SQUARES) {
      throw new InputError(
        `A ${name} cannot be ${width} by ${height}. Its sides must be whole numbers, ` +
          `with at most ${withCommas(MAX_SQUARES)} squares in all.`,
      );
    }
    this.squares = new Array(width * height).fill(undefined);
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  /** Whether that is one of its squares, with nobody on it. */
  isFree(x: number, y: number): boolean {
    if (!this.contains(x, y)) return false;
    return (this.isWary ? this.occupantOf(x, y) : this.squares[y * this.width + x]) === undefined;
  }

  /** Whoever is on a square. */
  at(x: number, y: number): Resident | undefined {
    const occupant = this.contains(x, y) ? this.occupantOf(x, y) : undefined;
    if (occupant !== undefined && this.isWary) this.lookedUp.push(occupant);
    return occupant;
  }

  /** Everyone within so many squares across and down, the middle one included, in reading order. */
  near(x: number, y: number, reach: number): Resident[] {
    const found: Resident[] = [];
    const [left, right] = [Math.max(0, Math.ceil(x - reach)), Math.min(this.width - 1, x + reach)];
    const [top, bottom] = [Math.max(0, Math.ceil(y - reach)), Math.min(this.height - 1, y + reach)];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const occupant = this.at(column, row);
        if (occupant !== undefined) found.push(occupant);
      }
    }
    return found;
  }

  /**
   * Enters a newcomer on the square that it stands on.
   * @internal
   */
  add(actor: Resident): void {
    this.requireFree(actor.x, actor.y);
    this.isWary ||= !isTrusted(actor);
    this.squares[actor.y * this.width + actor.x] = actor;
  }

  /**
   * Enters an actor on the square that it is about to move to.
   * @internal
   */
  move(actor: Resident, x: number, y: number): void {
    this.requireFree(x, y);
    this.remove(actor);
    this.squares[y * this.width + x] = actor;
  }

  /** @internal */
  remove(actor: Resident): void {
    const index = this.entryOf(actor);
    if (index >= 0) this.squares[index] = undefined;
  }

  /**
   * Follows an actor whose `x` or `y` may have been assigned, and anyone whom it may have pushed.
   * @internal
   */
  catchUpWith(actor: Resident): void {
    this.follow(actor);
    this.followLookedUp();
  }

  /**
   * Catches up with some of the actors, whoever may have moved them. Each round takes the next few.
   * @internal
   */
  patrol(actors: readonly Resident[], round: number): void {
    const length = Math.min(PATROL_LENGTH, actors.length);
    this.followLookedUp();
    const start = length < actors.length ? round * length : 0;
    for (let step = 0; step < length; step++) {
      this.follow(actors[(start + step) % actors.length]);
    }
  }

  private followLookedUp(): void {
    while (this.lookedUp.length > 0) this.follow(this.lookedUp.pop()!);
  }

  private follow(actor: Resident): void {
    const { x, y } = actor;
    const isEntered = (y | 0) === y && x >= 0 && x < this.width &&
      this.squares[y * this.width + x] === actor;
    if (!isEntered && actor.isInWorld) this.followStray(actor);
  }

  /** One that cannot stand where it went is put back, so that the map is whole after the refusal. */
  private followStray(actor: Resident): void {
    const { x, y } = actor;
    const obstacle = this.obstacleAt(x, y);
    if (obstacle === undefined) return this.move(actor, x, y);
    const former = this.entryOf(actor);
    if (former < 0) actor.remove();
    else [actor.x, actor.y] = [former % this.width, Math.floor(former / this.width)];
    throw new InputError(
      `${subject(actor)} moved to square ${x}, ${y}, which ${obstacle}. ` +
        "Ask this.world.isFree(x, y) before moving.",
    );
  }

  private occupantOf(x: number, y: number): Resident | undefined {
    const actor = this.squares[y * this.width + x];
    return actor !== undefined && actor.x === x && actor.y === y ? actor : undefined;
  }

  /** Where an actor is entered, or -1. A stray has seldom gone far, so the search starts nearby. */
  private entryOf(actor: Resident): number {
    const index = actor.y * this.width + actor.x;
    if (this.squares[index] === actor) return index;
    const nearby = this.squares.indexOf(actor, Math.max(0, index - this.width - 1));
    return nearby >= 0 ? nearby : this.squares.indexOf(actor);
  }

  private requireFree(x: number, y: number): void {
    const obstacle = this.obstacleAt(x, y);
    if (obstacle !== undefined) throw new InputError(`Square ${x}, ${y} ${obstacle}.`);
  }

  private obstacleAt(x: number, y: number): string | undefined {
    const isSquare = Number.isInteger(x) && Number.isInteger(y) && this.contains(x, y);
    if (!isSquare) return `is not in the ${this.name}`;
    return this.occupantOf(x, y) === undefined ? undefined : "is taken";
  }
}
