import type { Actor } from "./actor.ts";
import type { PlaceWatcher } from "./actor_record.ts";
import { InputError } from "./input_error.ts";
import type { Family } from "./recipe.ts";
import { subject } from "./refusals.ts";
import { withCommas } from "./with_commas.ts";

const MAX_SQUARES = 25_000_000;
const NO_SQUARE = -1;

/** An actor that stands off the grid, or on a square that another actor has. */
interface Stray<Resident> {
  readonly actor: Resident;
  /** The last square that it had to itself. */
  readonly homeX: number;
  readonly homeY: number;
}

/**
 * A rectangle of squares, each empty or holding one actor. Every `GridWorld` has one.
 *
 * An actor's `x` and `y` are assigned one after the other, so it may pass over a taken square on
 * the way. The map allows that, and `refuseStrays` is called when the turn ends.
 * @background
 */
export class GridMap<Resident extends Actor = Actor> implements PlaceWatcher {
  private readonly squares: (Resident | undefined)[];
  private strays: Stray<Resident>[] = [];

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
    const square = this.squareOf(x, y);
    return square !== NO_SQUARE && this.squares[square] === undefined;
  }

  /** The actor at a place. If two are there for a moment, it is the one that came first. */
  at(x: number, y: number): Resident | undefined {
    const square = this.squareOf(x, y);
    return square === NO_SQUARE ? this.strayAt(x, y) : this.squares[square];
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
    if (this.strays.length === 0) return found;
    const strays = this.strays.map(({ actor }) => actor)
      .filter((actor) => Math.abs(actor.x - x) <= reach && Math.abs(actor.y - y) <= reach);
    return [...found, ...strays].sort((a, b) => a.y - b.y || a.x - b.x);
  }

  /**
   * Puts a new actor on the square where it stands, and follows it from then on.
   * @internal
   */
  add(actor: Resident): void {
    const { x, y } = actor.engineRecord;
    if (!this.isFree(x, y)) throw new InputError(`Square ${x}, ${y} ${this.obstacleAt(x, y)}.`);
    this.squares[this.squareOf(x, y)] = actor;
    actor.engineRecord.addWatcher(this);
  }

  /** @internal */
  remove(actor: Resident): void {
    const record = actor.engineRecord;
    if (record.removeWatcher(this)) this.leave(actor, record.x, record.y);
  }

  /** @internal */
  onMoved(actor: Resident, fromX: number, fromY: number): void {
    const { x, y } = actor.engineRecord;
    const stray = this.leave(actor, fromX, fromY);
    if (this.isFree(x, y)) this.squares[this.squareOf(x, y)] = actor;
    else this.strays.push(stray ?? { actor, homeX: fromX, homeY: fromY });
  }

  /**
   * Throws if an actor is off the grid or on a taken square. It first puts every such actor back
   * on its last square, if that is still free.
   * @internal
   */
  refuseStrays(): void {
    if (this.strays.length === 0) return;
    const [{ actor: { x, y }, actor: culprit }] = this.strays;
    const message = `${subject(culprit)} moved to square ${x}, ${y}, which ` +
      `${this.obstacleAt(x, y)}. Ask this.world.isFree(x, y) before moving.`;
    for (const { actor, homeX, homeY } of [...this.strays]) {
      if (this.isFree(homeX, homeY)) actor.engineRecord.moveTo(homeX, homeY);
    }
    throw new InputError(message);
  }

  /** Takes an actor off the place where it was. If it was a stray there, that entry is returned. */
  private leave(actor: Resident, x: number, y: number): Stray<Resident> | undefined {
    const square = this.squareOf(x, y);
    if (square === NO_SQUARE || this.squares[square] !== actor) return this.takeStray(actor);
    const heir = this.strays.length === 0 ? undefined : this.strayAt(x, y);
    this.squares[square] = heir;
    if (heir !== undefined) this.takeStray(heir);
  }

  private strayAt(x: number, y: number): Resident | undefined {
    return this.strays.find(({ actor }) => actor.x === x && actor.y === y)?.actor;
  }

  private takeStray(actor: Resident): Stray<Resident> | undefined {
    const stray = this.strays.find((it) => it.actor === actor);
    this.strays = this.strays.filter((it) => it !== stray);
    return stray;
  }

  private squareOf(x: number, y: number): number {
    const isSquare = Number.isInteger(x) && Number.isInteger(y) && this.contains(x, y);
    return isSquare ? y * this.width + x : NO_SQUARE;
  }

  private obstacleAt(x: number, y: number): string {
    return this.squareOf(x, y) === NO_SQUARE ? `is not in the ${this.name}` : "is taken";
  }
}
