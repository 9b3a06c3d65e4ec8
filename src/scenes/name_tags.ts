import type Phaser from "phaser";
import type { ActorSprite } from "./actor_sprite.ts";
import { CELL, Depth } from "./geometry.ts";
import { INK_CSS } from "./ink.ts";

/** More names than this would hide the world. */
const MAX_TAGS = 6;
const DROP = CELL * 0.47;
/** Drawn large and shrunk, so that a close-up stays sharp. */
const SCALE = 0.4;
const STYLE = {
  font: "900 56px Nunito, sans-serif",
  color: "#fff",
  stroke: INK_CSS,
  strokeThickness: 14,
};

/** Names the objects of classes that borrow their pictures, such as a learner's. */
export class NameTags {
  private tags = new Map<ActorSprite, Phaser.GameObjects.Text>();

  constructor(private readonly scene: Phaser.Scene) {}

  attachTo(sprites: readonly ActorSprite[]): void {
    const tagged = sprites.length > MAX_TAGS ? [] : sprites;
    for (const [sprite, tag] of this.tags) if (!tagged.includes(sprite)) tag.destroy();
    this.tags = new Map(
      tagged.map((sprite) => [sprite, this.tags.get(sprite) ?? this.write(sprite.view.kind)]),
    );
  }

  draw(): void {
    for (const [{ place }, tag] of this.tags) tag.setPosition(place.x, place.y + DROP);
  }

  private write(name: string): Phaser.GameObjects.Text {
    return this.scene.add.text(0, 0, name, STYLE).setOrigin(0.5).setScale(SCALE).setDepth(
      Depth.EFFECTS + 1,
    );
  }
}
