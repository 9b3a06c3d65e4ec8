/** Keeps the last two bits of a number: what is left after whole circles, even of a negative one. */
const PART_OF_A_CIRCLE = 0b11;

/**
 * One of the four ways to face. There are only these four objects, so `===` compares them.
 *
 * @example
 * ```ts
 * assertEquals(Direction.UP.turned(1), Direction.RIGHT);
 * assertEquals([Direction.DOWN.dx, Direction.DOWN.dy], [0, 1]);
 * ```
 * @background
 */
export class Direction {
  static readonly UP: Direction = new Direction("up", 0, -1, 0);
  static readonly RIGHT: Direction = new Direction("right", 1, 0, 1);
  static readonly DOWN: Direction = new Direction("down", 0, 1, 2);
  static readonly LEFT: Direction = new Direction("left", -1, 0, 3);

  /** In clockwise order. */
  static readonly ALL: readonly Direction[] = [
    Direction.UP,
    Direction.RIGHT,
    Direction.DOWN,
    Direction.LEFT,
  ];

  private constructor(
    readonly name: string,
    readonly dx: number,
    readonly dy: number,
    private readonly quartersFromUp: number,
  ) {
    Object.freeze(this);
  }

  /** The direction after so many clockwise quarter turns: 1 is a right turn, 3 a left turn. */
  turned(quarters: number): Direction {
    return Direction.ALL[(this.quartersFromUp + quarters) & PART_OF_A_CIRCLE];
  }

  toString(): string {
    return this.name;
  }
}
