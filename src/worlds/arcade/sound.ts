/** The sounds that a sprite can play. */
export type Sound =
  | "coin"
  | "jump"
  | "shoot"
  | "hit"
  | "explode"
  | "power"
  | "pop"
  | "chirp"
  | "door"
  | "click"
  | "alarm"
  | "splash";

/** An event's type is this and the name of a sound. */
export const SOUND_EVENT = "played ";
