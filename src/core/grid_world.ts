import { Actor } from "./actor.ts";
import { requireFamily } from "./admission.ts";
import { GridMap } from "./grid_map.ts";
import type { Family } from "./recipe.ts";
import { World } from "./world.ts";

/** What every grid says about itself in a frame. */
export interface GridStatus {
  readonly width: number;
  readonly height: number;
}

/**
 * A world of squares, each empty or holding one actor. An actor moves by `step`, or by assigning
 * its `x` and `y`. One that ends its turn off the grid or on a taken square is refused.
 *
 * @example
 * ```ts
 * class Meadow extends GridWorld<Rabbit> {
 *   constructor(seed: number) {
 *     super(seed, 3, 2, Rabbit);
 *   }
 * }
 * class Rabbit extends Actor<Meadow> {
 *   override act(): void {
 *     if (this.world.isFree(this.x + 1, this.y)) this.x++;
 *   }
 * }
 * const meadow = new Meadow(1);
 * const rabbit = new Rabbit();
 * meadow.add(rabbit, 0, 1);
 * for (let turn = 0; turn < 5; turn++) meadow.tick();
 * assertEquals(meadow.squares.at(2, 1), rabbit);
 * assertEquals(meadow.squares.near(1, 0, 1), [rabbit]);
 * assertThrows(() => meadow.add(new Rabbit(), 2, 1), InputError, "is taken");
 * ```
 */
export abstract class GridWorld<
  Resident extends Actor = Actor,
  Status extends GridStatus = GridStatus,
> extends World<Status> {
  /** Says who is `at` a square, and who is `near` it. */
  readonly squares: GridMap<Resident>;

  /** Only actors of the class `family` may join it. `name` is what its messages call it. */
  constructor(
    seed: number,
    readonly width: number,
    readonly height: number,
    family: Family = Actor,
    name: string = "world",
  ) {
    super(seed);
    this.squares = new GridMap(width, height, family, name);
  }

  /** A subclass that names a `Status` of its own overrides this. */
  override get status(): Status {
    return { width: this.width, height: this.height } as Status;
  }

  contains(x: number, y: number): boolean {
    return this.squares.contains(x, y);
  }

  /** Whether that is one of its squares, with nobody on it. */
  isFree(x: number, y: number): boolean {
    return this.squares.isFree(x, y);
  }

  /** The column reached by stepping off one side and in at the other. */
  wrapX(x: number): number {
    return wrap(x, this.width);
  }

  /** The row reached by stepping off the top or bottom and in at the other. */
  wrapY(y: number): number {
    return wrap(y, this.height);
  }

  protected override admit(actor: Actor): void {
    if (!(actor instanceof this.squares.family)) requireFamily(actor, [this.squares.family], this);
    this.squares.add(actor as Resident);
  }

  protected override engineCheckPlaces(): void {
    this.squares.refuseStrays();
  }
}

function wrap(position: number, size: number): number {
  return position >= 0 && position < size ? position : ((position % size) + size) % size;
}
