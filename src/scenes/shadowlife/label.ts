import type Phaser from "phaser";
import { CELL, Depth } from "../geometry.ts";
import { INK_CSS } from "../ink.ts";

const GLYPH_PIXELS = 128;
const FONT = "900 104px Nunito, sans-serif";
const OUTLINE_PIXELS = 22;
const HEIGHT = CELL * 0.46;
const ADVANCE = HEIGHT * 0.52;

/** A few outlined characters. Phaser's own text would take a texture for every label. */
export class Label {
  private readonly glyphs: Phaser.GameObjects.Image[] = [];
  private text = "";

  constructor(private readonly scene: Phaser.Scene) {}

  /** `x` and `y` are the middle of the first character. */
  show(text: string, x: number, y: number): void {
    if (text !== this.text) this.spell(text);
    this.glyphs.forEach((glyph, index) => glyph.setPosition(x + index * ADVANCE, y));
  }

  destroy(): void {
    this.spell("");
  }

  private spell(text: string): void {
    this.text = text;
    for (const spare of this.glyphs.splice(text.length)) spare.destroy();
    [...text].forEach((character, index) => {
      const key = glyphTexture(this.scene.textures, character);
      this.glyphs[index] ??= this.scene.add.image(0, 0, key).setScale(HEIGHT / GLYPH_PIXELS)
        .setDepth(Depth.EFFECTS + 1);
      this.glyphs[index].setTexture(key);
    });
  }
}

/** The key of a texture that holds one outlined character. */
export function glyphTexture(textures: Phaser.Textures.TextureManager, character: string): string {
  const key = `glyph ${character}`;
  if (textures.exists(key)) return key;
  const texture = textures.createCanvas(key, GLYPH_PIXELS, GLYPH_PIXELS)!;
  const pen = Object.assign(texture.context, {
    font: FONT,
    textAlign: "center",
    textBaseline: "middle",
    lineJoin: "round",
    lineWidth: OUTLINE_PIXELS,
    strokeStyle: INK_CSS,
    fillStyle: "#fff",
  });
  pen.strokeText(character, GLYPH_PIXELS / 2, GLYPH_PIXELS / 2);
  pen.fillText(character, GLYPH_PIXELS / 2, GLYPH_PIXELS / 2);
  texture.refresh();
  return key;
}
