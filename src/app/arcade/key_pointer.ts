import { signal } from "@preact/signals";
import type { Point } from "../../scenes/geometry.ts";
import type { CameraStatus } from "../../worlds/arcade/status.ts";

/** How much of the screen's width it crosses in one tick. */
const SPEED = 1 / 100;
const MIDDLE: Point = { x: 0.5, y: 0.5 };

/** A pointer that is moved by keys. Its place is a share of the screen's width and height. */
export class KeyPointer {
  /** Undefined while it is not in use, and so not drawn. */
  readonly place = signal<Point | undefined>();
  private readonly held = new Set<Point>();
  /** A tap between two ticks still moves it once. */
  private readonly tapped = new Set<Point>();

  get isMoving(): boolean {
    return this.held.size + this.tapped.size > 0;
  }

  press(way: Point): void {
    this.held.add(way);
    this.tapped.add(way);
  }

  release(way: Point): void {
    this.held.delete(way);
  }

  letGo(): void {
    this.held.clear();
    this.tapped.clear();
  }

  hide(): void {
    this.letGo();
    this.place.value = undefined;
  }

  /** Moves it for one tick, and returns the spot of the game that it points at. */
  advance(view: CameraStatus): Point {
    let { x, y } = this.place.peek() ?? MIDDLE;
    for (const way of new Set([...this.held, ...this.tapped])) {
      x += way.x * SPEED;
      y += way.y * SPEED * view.width / view.height;
    }
    this.tapped.clear();
    this.place.value = { x: Math.max(0, Math.min(1, x)), y: Math.max(0, Math.min(1, y)) };
    return this.spotIn(view);
  }

  spotIn(view: CameraStatus): Point {
    const { x, y } = this.place.value ??= MIDDLE;
    return { x: view.x + x * view.width - 0.5, y: view.y + y * view.height - 0.5 };
  }
}
