import type { ActorView } from "../core/frame.ts";

/** Whether it is a game's `Box`, whose picture is stretched to fill it. */
export function isBox({ looks }: ActorView): boolean {
  return looks.picture !== undefined && typeof looks.width === "number" &&
    typeof looks.height === "number";
}

/** The width and height of a game's sprite, in squares. */
export function sidesOf(view: ActorView): [number, number] {
  const { size, width, height } = view.looks;
  return isBox(view)
    ? [Number(size) * Number(width), Number(size) * Number(height)]
    : [Number(size), Number(size)];
}
