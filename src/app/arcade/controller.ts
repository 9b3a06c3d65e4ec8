import type { Playback } from "../../runs/playback.ts";
import type { Point } from "../../scenes/geometry.ts";
import type { GameCommand, GameStatus, Key } from "../../worlds/arcade/mod.ts";
import { viewOf } from "../../worlds/arcade/status.ts";
import { KeyPointer } from "./key_pointer.ts";

/** A finer place than this would only make the run's history longer. */
const POINTER_STEPS_PER_SQUARE = 50;

const controllers = new WeakMap<Playback<GameStatus>, Controller>();

/** The one controller of a run, shared by the keyboard, the pointer and a phone's buttons. */
export function controllerOf(playback: Playback<GameStatus>): Controller {
  if (!controllers.has(playback)) controllers.set(playback, new Controller(playback));
  return controllers.get(playback)!;
}

/**
 * Knows what the player's hands are really doing, and before each tick tells the game how that
 * differs from what it believes. So no key can stick, even after a rewind to when it was down.
 */
export class Controller {
  /** The pointer that keys move, for a player who has no mouse. */
  readonly keyPointer: KeyPointer = new KeyPointer();
  private readonly held = new Set<Key>();
  private isPointerDown = false;
  private spot: Point | undefined;
  /** The presses and clicks since the last tick. */
  private deeds: GameCommand[] = [];

  constructor(private readonly playback: Playback<GameStatus>) {
    playback.takeMoves = () => this.takeCommands();
  }

  press(key: Key): void {
    if (!this.held.has(key)) this.deeds.push({ type: "press", key });
    this.held.add(key);
  }

  release(key: Key): void {
    this.held.delete(key);
    // A tap in a pause must not wait for Play, and then replace the future.
    if (!this.playback.isPlaying) {
      this.deeds = this.deeds.filter((deed) => !("key" in deed && deed.key === key));
    }
  }

  pointAt({ x, y }: Point): Point {
    const round = (position: number): number =>
      Math.round(position * POINTER_STEPS_PER_SQUARE) / POINTER_STEPS_PER_SQUARE;
    return this.spot = { x: round(x), y: round(y) };
  }

  click(spot: Point): void {
    this.isPointerDown = true;
    this.deeds.push({ type: "click", ...this.pointAt(spot) });
  }

  lift(): void {
    this.isPointerDown = false;
  }

  choose(id: number): void {
    this.deeds.push({ type: "choose", id });
  }

  /** The keyboard has gone elsewhere, so no key will be heard to come up. */
  letGo(): void {
    this.held.clear();
    this.keyPointer.letGo();
    this.lift();
  }

  private takeCommands(): GameCommand[] {
    const { frame, isLookingBack } = this.playback;
    // A rewound game replays what was done the first time, until the player presses something.
    const isUntouched = this.deeds.length === 0 && !this.keyPointer.isMoving;
    if (frame === undefined || (isLookingBack && isUntouched)) return [];
    const view = viewOf(frame.status);
    if (this.keyPointer.isMoving) this.pointAt(this.keyPointer.advance(view));
    const { keysHeld, isPointerDown } = frame.status;
    const deeds = this.deeds.splice(0);
    const believed = new Set([
      ...keysHeld,
      ...deeds.flatMap((deed) => "key" in deed ? [deed.key] : []),
    ]);
    const seemsDown = isPointerDown || deeds.some(({ type }) => type === "click");
    const { spot } = this;
    this.spot = undefined;
    return [
      ...deeds,
      ...[...believed].filter((key) => !this.held.has(key)).map((
        key,
      ) => ({ type: "release", key } as const)),
      ...[...this.held].filter((key) => !believed.has(key)).map((
        key,
      ) => ({ type: "press", key } as const)),
      ...spot ? [{ type: "point", ...spot } as const] : [],
      ...seemsDown && !this.isPointerDown ? [{ type: "lift" } as const] : [],
    ];
  }
}
