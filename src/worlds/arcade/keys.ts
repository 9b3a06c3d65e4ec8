import { Direction } from "../../core/direction.ts";

type Letter =
  | "a"
  | "b"
  | "c"
  | "d"
  | "e"
  | "f"
  | "g"
  | "h"
  | "i"
  | "j"
  | "k"
  | "l"
  | "m"
  | "n"
  | "o"
  | "p"
  | "q"
  | "r"
  | "s"
  | "t"
  | "u"
  | "v"
  | "w"
  | "x"
  | "y"
  | "z";
type Digit = "0" | "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9";

/** An arrow key goes by its direction. */
export type Key = "up" | "down" | "left" | "right" | "space" | "enter" | Letter | Digit;

/**
 * The keyboard, as a game sees it in one tick. A test calls `press` and `release` itself.
 * @background
 */
export class Keys {
  /**
   * The keys that the game has asked about. A phone gets a button for each.
   * @internal
   */
  readonly asked = new Set<Key>();
  /** @internal */
  readonly held = new Set<Key>();
  /** @internal */
  private readonly pressed = new Set<Key>();

  /** -1 while the left arrow is down, 1 while the right one is, and otherwise 0. */
  get dx(): number {
    return Number(this.isDown("right")) - Number(this.isDown("left"));
  }

  /** -1 while the up arrow is down, 1 while the down arrow is, and otherwise 0. */
  get dy(): number {
    return Number(this.isDown("down")) - Number(this.isDown("up"));
  }

  /** The ways whose arrows are down, the latest first. */
  get directions(): Direction[] {
    const order: string[] = [...this.held];
    return Direction.ALL.filter(({ name }) => this.isDown(name as Key))
      .sort((a, b) => order.indexOf(b.name) - order.indexOf(a.name));
  }

  /** A tap between two ticks counts as down for one tick. */
  isDown(key: Key): boolean {
    return this.wasPressed(key) || this.held.has(key);
  }

  /** True for one tick each time that the key goes down. */
  wasPressed(key: Key): boolean {
    this.asked.add(key);
    return this.pressed.has(key);
  }

  press(key: Key): void {
    this.held.add(key);
    this.pressed.add(key);
  }

  release(key: Key): void {
    this.held.delete(key);
  }

  /** @internal */
  endTick(): void {
    this.pressed.clear();
  }
}
