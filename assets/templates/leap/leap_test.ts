import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { Door } from "./door.ts";
import { Crab } from "./enemies/crab.ts";
import { Frog } from "./enemies/frog.ts";
import { Slime } from "./enemies/slime.ts";
import { Hero } from "./hero.ts";
import { Leap } from "./leap.ts";

/** A game that is past its title screen, with the hero on the ground. */
function startGame(): [Leap, Hero] {
  const game = new Leap(1);
  game.click(0, 0);
  game.play(10);
  return [game, game.all(Hero)[0]];
}

Deno.test("the hero jumps, and lands again", () => {
  const [game, hero] = startGame();
  const groundLevel = hero.y;
  game.keys.press("space");
  game.keys.release("space");
  game.play(20);
  assert(hero.y < groundLevel - 2 && !hero.isStanding);
  game.play(30);
  assert(hero.isStanding);
  assertAlmostEquals(hero.y, groundLevel, 0.001);
});

Deno.test("landing on an enemy beats it", () => {
  const [game, hero] = startGame();
  const slime = new Slime();
  hero.y -= 2;
  game.add(slime, hero.x, hero.y + 2);
  game.play(15);
  assertEquals([slime.isInWorld, game.lives], [false, 3]);
});

Deno.test("a crab runs at the hero, who loses a life", () => {
  const [game, hero] = startGame();
  game.add(new Crab(), hero.x + 3, hero.y);
  game.play(60);
  assertEquals(game.lives, 2);
});

Deno.test("a frog hops and a slime does not", () => {
  const [game] = startGame();
  game.play(100);
  assert(game.all(Frog).every((frog) => !frog.isStanding));
  assert(game.all(Slime).every((slime) => slime.isStanding));
});

Deno.test("the camera follows the hero to the door, which leads to level 2", () => {
  const [game, hero] = startGame();
  hero.x = game.all(Door)[0].x - 2;
  game.play(1);
  assertEquals(game.camera.x, game.width - game.camera.width);
  game.keys.press("right");
  game.play(20);
  assertEquals([game.level, game.camera.x], [2, 0]);
});
