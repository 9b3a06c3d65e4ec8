import { assertEquals } from "@std/assert";
import { MyGame } from "./my_game.ts";

Deno.test("walking to the right collects a coin", () => {
  const game = new MyGame(1);
  game.keys.press("right");
  game.play(60);
  assertEquals(game.score, 1);
});
