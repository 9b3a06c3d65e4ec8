import { InputError } from "../../core/input_error.ts";
import { withCommas } from "../../core/with_commas.ts";
import type { Content } from "./files.ts";
import { textIn } from "./texts.ts";
import { BYTES_PER_MEGABYTE } from "./limits.ts";

const MAX_MEGABYTES = 1;
const MAX_SIDE = 4_096;
/** The first bytes of every PNG, read as Latin 1. */
const PNG_START = "‰PNG\r\n\x1a\n";
const PNG_END = "IEND";
/** Where a PNG says how wide and how high it is. */
const PNG_SIDES_AT = [16, 20];

export const PICTURE_LIMITS: string = `a PNG or an SVG of up to ${MAX_MEGABYTES} MB. ` +
  `A PNG has up to ${withCommas(MAX_SIDE)} pixels each way.`;

/** A picture that has no name yet. */
export interface PictureFile {
  /** Such as `png`. */
  readonly ending: string;
  readonly content: Content;
}

/** Knows a PNG or an SVG by what it holds, whatever it is called. Throws an `InputError` for the rest. */
export async function readPictureFile(file: File): Promise<PictureFile> {
  const refusal = (why: string): InputError => new InputError(`${file.name} ${why}`);
  if (file.size > MAX_MEGABYTES * BYTES_PER_MEGABYTE) {
    throw refusal(
      `is over ${MAX_MEGABYTES} MB. Save a smaller copy: 256 pixels is enough for a class.`,
    );
  }
  const content = new Uint8Array(await file.arrayBuffer());
  const letters = new TextDecoder("latin1").decode(content);
  if (letters.startsWith(PNG_START)) {
    if (!letters.includes(PNG_END, Math.max(...PNG_SIDES_AT))) {
      throw refusal("is cut off. Save it again.");
    }
    const sides = PNG_SIDES_AT.map((at) => new DataView(content.buffer).getUint32(at));
    if (sides.every((side) => side <= MAX_SIDE)) return { ending: "png", content };
    throw refusal(
      `is ${sides.map(withCommas).join(" by ")} pixels. The most is ${
        withCommas(MAX_SIDE)
      } each way.`,
    );
  }
  if (/^\s*</.test(textIn(content)) && /<svg[\s>]/.test(textIn(content))) {
    return { ending: "svg", content };
  }
  throw refusal("is neither a PNG nor an SVG. Open it in a paint program, and save it as a PNG.");
}
