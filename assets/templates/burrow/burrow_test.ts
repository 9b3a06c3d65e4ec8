import { assert, assertEquals } from "@std/assert";
import { Burrow } from "./burrow.ts";
import { Carrot } from "./food/carrot.ts";
import { Clover } from "./food/clover.ts";
import { Fox } from "./hunters/fox.ts";

Deno.test("nobody moves until the rabbit does", () => {
  const game = new Burrow(1);
  game.play(100);
  assertEquals(game.all(Fox)[0].x, 15);
});

Deno.test("the rabbit eats its way along, and stops at a wall", () => {
  const game = new Burrow(1);
  game.keys.press("left");
  game.play(60);
  assertEquals([game.rabbit.x, game.score], [4, 4]);
});

Deno.test("a hunter costs a life, unless it is frightened", () => {
  const game = new Burrow(1);
  const [fox] = game.all(Fox);
  fox.jumpTo(game.rabbit.x, game.rabbit.y);
  game.play(2);
  assertEquals(game.lives, 2);
  game.all(Clover)[0].beEaten();
  fox.jumpTo(game.rabbit.x, game.rabbit.y);
  game.play(2);
  assertEquals([game.lives, fox.x], [2, 15]);
});

Deno.test("eating every carrot of every maze wins", () => {
  const game = new Burrow(1);
  for (let maze = 0; maze < 3; maze++) {
    for (const carrot of game.all(Carrot)) carrot.beEaten();
    game.play(1);
  }
  assert(game.isWon);
});
