import type Phaser from "phaser";
import type { Area, Point } from "./geometry.ts";

export interface Pointer {
  readonly clientX: number;
  readonly clientY: number;
}

/** A scene's camera, and the way between the scene and the page. */
export class Lens {
  constructor(private readonly scene: Phaser.Scene) {}

  /** Shows all of an area, as large as the canvas allows. */
  fit({ x, y, width, height }: Area): void {
    const { cameras, scale } = this.scene;
    const camera = cameras.main.setSize(scale.width, scale.height);
    camera.setZoom(Math.min(camera.width / width, camera.height / height));
    camera.centerOn(x + width / 2, y + height / 2);
  }

  /** The point of the scene under a pointer. Measured afresh, because the canvas may have moved. */
  pointUnder({ clientX, clientY }: Pointer): Point {
    const box = this.scene.game.canvas.getBoundingClientRect();
    const { midPoint, displayWidth, displayHeight } = this.scene.cameras.main;
    return {
      x: midPoint.x + ((clientX - box.left) / box.width - 0.5) * displayWidth,
      y: midPoint.y + ((clientY - box.top) / box.height - 0.5) * displayHeight,
    };
  }

  /** Where on the page a point of the scene is: the reverse of `pointUnder`. */
  pagePoint({ x, y }: Point): Point {
    const box = this.scene.game.canvas.getBoundingClientRect();
    const { midPoint, displayWidth, displayHeight } = this.scene.cameras.main;
    return {
      x: box.left + ((x - midPoint.x) / displayWidth + 0.5) * box.width,
      y: box.top + ((y - midPoint.y) / displayHeight + 0.5) * box.height,
    };
  }
}
