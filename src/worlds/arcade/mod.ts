import { setHome } from "../../core/admission.ts";
import { Game } from "./game.ts";
import { Sprite } from "./sprite.ts";

export { Box } from "./box.ts";
export { Button } from "./button.ts";
export type { Edges } from "../../core/collision/edges.ts";
export { Camera } from "./camera.ts";
export { Flipbook } from "./flipbook.ts";
export { Game } from "./game.ts";
export { Jumper } from "./jumper.ts";
export { type Key, Keys } from "./keys.ts";
export { Label } from "./label.ts";
export { type Layout, layoutFrom } from "./layout.ts";
export { Pawn } from "./pawn.ts";
export { Platform } from "./platform.ts";
export { Pointer } from "./pointer.ts";
export { ScrollingGame } from "./scrolling_game.ts";
export type { Sound } from "./sound.ts";
export { type Spot, Sprite } from "./sprite.ts";
export type { GameCommand, GameStatus } from "./status.ts";
export { TitleScreen } from "./title_screen.ts";
export { Wall } from "./wall.ts";

setHome([Sprite], Game);
