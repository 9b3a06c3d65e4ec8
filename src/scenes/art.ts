import { ART } from "built:art";
import type { Playback } from "../runs/playback.ts";
import { INK_CSS } from "./ink.ts";

/** The ancestors of each of a learner's classes, nearest first. */
export type Lineages = Readonly<Record<string, readonly string[]>>;

/** What decides how a learner's classes look. */
export interface Wardrobe {
  readonly lineages?: Lineages;
  /** The address of each picture of their project, by name. */
  readonly pictures?: Readonly<Record<string, string>>;
}

/** Our pictures, by name. The gallery joins them when a screen that uses it loads. */
const drawings = new Map(Object.entries(ART));

/** An abstract class has no picture, so its subclasses borrow that of a typical one. */
const STAND_INS = new Map([
  ["Zombie", "Shambler"],
  ["Plant", "Sunbell"],
  ["Shot", "Seed"],
  ["Walker", "Gatherer"],
  ["Pile", "Stockpile"],
  ["Fixture", "Pad"],
]);
/** For a class with no drawn ancestor. */
const PLAIN_PICTURE = "guest";
/** For a game that has no background of its own. */
const USUAL_BACKGROUND = "meadow";

/** Where a picture comes from. */
export interface PictureSource {
  /** The name that was asked for, less any variant. */
  readonly kind: string;
  /** The class that has the picture: `kind` itself or an ancestor. */
  readonly owner?: string;
  /** The picture's name. Undefined if there is none to inherit. */
  readonly found?: string;
  readonly isBorrowed: boolean;
}

type Colour = readonly [red: number, green: number, blue: number];

/** A class named after one of these gets that colour. Any other gets one by its name's letters. */
const COLOURS: Readonly<Record<string, Colour>> = {
  purple: [0.62, 0.3, 0.9],
  orange: [1, 0.55, 0.1],
  pink: [1, 0.45, 0.72],
  teal: [0.05, 0.7, 0.68],
  gold: [0.92, 0.72, 0.1],
  indigo: [0.35, 0.35, 0.9],
  lime: [0.55, 0.82, 0.1],
  brown: [0.6, 0.38, 0.2],
};

/** Each is its own mirror image, because a sprite is flipped when it faces left. */
const BADGES = [
  "M0-13 4-4l10 1-8 7 2 9-8-5-8 5 2-9-8-7 10-1z",
  "M0 12C-22-3-8-17 0-6 8-17 22-3 0 12z",
  "M0-14 11 0 0 14-11 0z",
  "M-12 9v-17l6 7 6-11 6 11 6-7v17z",
  "M-4-12h8v8h8v8h-8v8h-8v-8h-8v-8h8z",
  "M0-13 12 9h-24z",
  "M-9-9h18v18h-18z",
];

export function addDrawings(more: Readonly<Record<string, string>>): void {
  for (const [name, svg] of Object.entries(more)) if (!drawings.has(name)) drawings.set(name, svg);
}

export function wardrobeOf({ opening, spec }: Playback): Wardrobe {
  return { lineages: opening?.guests, pictures: spec.pictures };
}

/**
 * The address of a picture, for an `<img>` or a texture. A name is a class (`Potlid`), a class and
 * a variant (`Potlid_bare`) or a prop (`sparkle`). A learner's class inherits its parent's picture.
 */
export function pictureUrl(name: string, wardrobe: Wardrobe = {}): string {
  const { kind, found, isBorrowed } = lookUp(name, wardrobe);
  const { pictures = {} } = wardrobe;
  if (found !== undefined && Object.hasOwn(pictures, found)) return pictures[found];
  const svg = drawings.get(found ?? PLAIN_PICTURE)!;
  return `data:image/svg+xml,${encodeURIComponent(isBorrowed ? recoloured(svg, kind) : svg)}`;
}

/** Whether it has no picture meant for it, and so wears one of ours in a colour of its own. */
export function borrowsPicture(name: string, wardrobe: Wardrobe): boolean {
  return lookUp(name, wardrobe).isBorrowed;
}

/** The name of the project's picture for a world's class: its own, or else an ancestor's. */
export function ownBackgroundOf(
  world: string,
  { lineages = {}, pictures = {} }: Wardrobe,
): string | undefined {
  return [world, ...Object.hasOwn(lineages, world) ? lineages[world] : []]
    .find((name) => Object.hasOwn(pictures, name));
}

/** The address of a game's background: the one that it names, or else that of its class. */
export function backgroundUrl(named: string, game: string, wardrobe: Wardrobe): string {
  const name = borrowsPicture(named, wardrobe) ? ownBackgroundOf(game, wardrobe) : named;
  return pictureUrl(name ?? USUAL_BACKGROUND, wardrobe);
}

/** One of our pictures, as the text of an SVG file. */
export function drawingNamed(name: string): string | undefined {
  return drawings.get(name);
}

export function lookUp(name: string, { lineages = {}, pictures = {} }: Wardrobe): PictureSource {
  const isKnown = (it: string): boolean => Object.hasOwn(pictures, it) || drawings.has(it);
  const kind = Object.hasOwn(lineages, name) ? name : name.split("_")[0];
  const variant = name.slice(kind.length);
  for (const owner of [kind, ...Object.hasOwn(lineages, kind) ? lineages[kind] : []]) {
    const drawn = isKnown(owner) ? owner : STAND_INS.get(owner) ?? owner;
    const found = [drawn + variant, drawn].find(isKnown);
    if (found === undefined) continue;
    const isTheirs = drawn === kind || Object.hasOwn(lineages, drawn) ||
      Object.hasOwn(pictures, found);
    return {
      kind,
      owner,
      found,
      isBorrowed: !isTheirs && Object.hasOwn(ART, found) && Object.hasOwn(lineages, kind),
    };
  }
  return { kind, isBorrowed: true };
}

/** Painted in SVG itself, because Phaser's tints need WebGL. Outlines stay dark and eyes white. */
function recoloured(svg: string, kind: string): string {
  const colour = colourOf(kind);
  const ramps = ["R", "G", "B"].map((channel, index) => {
    const level = colour[index];
    const stops = [0.1, level * 0.6, level, (level + 0.4) / 1.4, 1];
    return `<feFunc${channel} type="table" tableValues="${stops.join(" ")}"/>`;
  });
  const fill = `rgb(${colour.map((level) => `${level * 100}%`).join(" ")})`;
  const badge = BADGES[fingerprintOf(kind) % BADGES.length];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128" width="128" height="128">
<filter id="own" color-interpolation-filters="sRGB"><feColorMatrix type="saturate" values="0"/>
<feComponentTransfer>${
    ramps.join("")
  }</feComponentTransfer></filter><g filter="url(#own)">${svg}</g>
<circle cx="104" cy="104" r="20" fill="#fff" stroke="${fill}" stroke-width="7"/>
<path transform="translate(104 104)" d="${badge}" fill="${INK_CSS}"/></svg>`;
}

function colourOf(kind: string): Colour {
  const named = Object.keys(COLOURS).find((word) => kind.toLowerCase().includes(word));
  const palette = Object.values(COLOURS);
  return named === undefined ? palette[fingerprintOf(kind) % palette.length] : COLOURS[named];
}

function fingerprintOf(kind: string): number {
  return [...kind].reduce((total, letter) => total + letter.codePointAt(0)!, 0);
}
