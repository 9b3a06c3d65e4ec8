import { CELL, Depth, type Point } from "./geometry.ts";
import { Picture } from "./picture.ts";
import type { WorldScene } from "./world_scene.ts";

/** With this many animations under way, more particles would only slow the scene. */
const CROWDED = 300;

export interface BurstStyle {
  readonly count?: number;
  readonly size?: number;
  /** How far the pieces fly. */
  readonly reach?: number;
  readonly duration?: number;
  readonly delay?: number;
}

/** Throws a ring of small pictures outward from a point, fading as they go. */
export function burst(scene: WorldScene, name: string, at: Point, style: BurstStyle = {}): void {
  const { count = 6, size = CELL / 3, reach = CELL * 0.6, duration = 450, delay = 0 } = style;
  if (scene.prefersStillness || scene.tweens.tweens.length > CROWDED) return;
  const firstAngle = Math.random() * Math.PI;
  for (let index = 0; index < count; index++) {
    const angle = firstAngle + (2 * Math.PI * index) / count;
    const piece = new Picture(scene, name, at.x, at.y, size).setDepth(Depth.EFFECTS).setVisible(
      false,
    );
    scene.tweens.add({
      targets: piece,
      x: at.x + Math.cos(angle) * reach,
      y: at.y + Math.sin(angle) * reach,
      rotation: Math.cos(angle),
      alpha: { value: 0, ease: "Cubic.In" },
      ease: "Cubic.Out",
      duration,
      delay,
      onStart: () => piece.setVisible(true),
      onComplete: () => piece.destroy(),
    });
  }
}
