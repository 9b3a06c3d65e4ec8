import { textIn } from "../../../../formats/project/texts.ts";
import type { PictureFile } from "../../../../formats/project/picture_file.ts";
import { PixelArt } from "../../../../formats/project/pixel_art.ts";
import type { PictureSlot } from "./picture_slot.ts";

type Steps = (PictureFile | undefined)[];

/** What was drawn in a picture, if it was drawn here. */
export function pixelsOf(picture: PictureFile | undefined): PixelArt | undefined {
  return picture?.ending === "svg" ? PixelArt.fromSvg(textIn(picture.content)) : undefined;
}

/** A drawing in progress. It holds no picture of its own: each pixel goes straight into the project. */
export class Easel {
  private readonly earlier: Steps = [];
  private later: Steps = [];
  private isNewStroke = true;

  constructor(private readonly slot: PictureSlot, private readonly blank: PixelArt) {}

  get art(): PixelArt {
    return pixelsOf(this.slot.picture) ?? this.blank;
  }

  /** Whether the first stroke takes the place of a picture that was not drawn here. */
  get willReplace(): boolean {
    return this.slot.picture !== undefined && pixelsOf(this.slot.picture) === undefined;
  }

  /** All that is painted from now until the next call is undone as one. */
  beginStroke(): void {
    this.isNewStroke = true;
  }

  paint(change: (art: PixelArt) => PixelArt): void {
    const { art, slot } = this;
    const [before, painted] = [slot.picture, change(art)];
    if (painted === art) return;
    const picture = { ending: "svg", content: painted.toSvg() };
    if (this.willReplace) slot.replace(picture);
    else slot.retouch(picture);
    if (this.isNewStroke) this.earlier.push(before);
    this.later = [];
    this.isNewStroke = false;
  }

  undo(): void {
    this.step(this.earlier, this.later);
  }

  redo(): void {
    this.step(this.later, this.earlier);
  }

  private step(from: Steps, to: Steps): void {
    if (from.length === 0) return;
    to.push(this.slot.picture);
    this.slot.retouch(from.pop());
    this.beginStroke();
  }
}
