import { setHome } from "../../core/admission.ts";
import { Game } from "./game.ts";
import { Sprite } from "./sprite.ts";

export { Button } from "./button.ts";
export type { Edges } from "../../core/collision/edges.ts";
export { Game } from "./game.ts";
export { type Key, Keys } from "./keys.ts";
export { Label } from "./label.ts";
export { type Layout, layoutFrom } from "./layout.ts";
export { Pawn } from "./pawn.ts";
export { Pointer } from "./pointer.ts";
export type { Sound } from "./sound.ts";
export { type Spot, Sprite } from "./sprite.ts";
export type { GameCommand, GameStatus } from "./status.ts";
export { Wall } from "./wall.ts";

setHome([Sprite], Game);
