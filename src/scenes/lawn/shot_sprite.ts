import type { ActorView } from "../../core/frame.ts";
import { lawnLooks } from "../../worlds/lawn/appearance.ts";
import { between, CELL, Depth, type Point } from "../geometry.ts";
import type { LawnScene } from "./lawn_scene.ts";
import { LawnSprite } from "./lawn_sprite.ts";

const SIZE = CELL * 0.28;
const LOBBED_SIZE = CELL * 0.36;
const MUZZLE = { x: CELL * 0.25, y: -CELL * 0.2 };
/** The height of an arc, as a share of its length. */
const FLAT_ARC = 0.035;
const HIGH_ARC = 0.2;
/** Two shots fired together fly this far apart, so that both can be seen. */
const SPREAD = CELL * 0.17;

/** A shot. In the rules it keeps to a lane; here it flies an arc from its plant to its target. */
export class ShotSprite extends LawnSprite {
  private flight: { readonly from: Point; readonly length: number } | undefined;

  constructor(lawn: LawnScene, view: ActorView) {
    super(lawn, view, lawnLooks(view).lobbed ? LOBBED_SIZE : SIZE);
    this.picture.setDepth(Depth.EFFECTS - 2);
  }

  /** Says where it was thrown from, and how many cells away its target was. */
  launch(from: Point, cells: number): void {
    this.flight = { from, length: Math.max(0.5, cells - 0.7) * CELL };
  }

  override draw(): void {
    const { x, y } = this.place;
    const { from, length } = this.flight ?? { from: { x, y }, length: CELL };
    const { lobbed } = lawnLooks(this.view);
    const flown = Math.min(1, (x - from.x) / length);
    const height = length * (lobbed ? HIGH_ARC : FLAT_ARC) * 4 * flown * (1 - flown);
    const spread = this.view.id % 2 * SPREAD;
    this.picture.setPosition(
      x + MUZZLE.x - spread,
      between(from.y, y, flown) + MUZZLE.y - height + spread,
    );
    this.picture.setRotation(lobbed ? x / SIZE : (flown - 0.5) * 0.4);
  }
}
