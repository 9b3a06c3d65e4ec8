import { assert, assertEquals } from "@std/assert";
import { Comets } from "./comets.ts";
import { Laser } from "./laser.ts";
import { Bolt } from "./power_ups/bolt.ts";
import { Rock } from "./rock.ts";

Deno.test("a rock that is shot splits in two", () => {
  const game = new Comets(1);
  game.add(new Rock(2), game.ship.x, game.ship.y - 2);
  game.keys.press("space");
  game.play(8);
  assertEquals(game.all(Rock).filter(({ size }) => size === 1).length, 2);
});

Deno.test("the ship drifts on after a thrust", () => {
  const game = new Comets(1);
  game.keys.press("up");
  game.play(10);
  game.keys.release("up");
  const before = game.ship.y;
  game.play(10);
  assert(game.ship.y < before);
});

Deno.test("a bolt gives a triple shot", () => {
  const game = new Comets(1);
  game.add(new Bolt(), game.ship.x, game.ship.y);
  game.play(1);
  game.keys.press("space");
  game.play(1);
  assertEquals(game.all(Laser).length, 3);
});

Deno.test("a crash costs a life only without a shield", () => {
  const game = new Comets(1);
  game.add(new Rock(1), game.ship.x, game.ship.y);
  game.play(1);
  assertEquals(game.ship.lives, 3);
  game.ship.shieldTicks = 0;
  game.play(1);
  assertEquals(game.ship.lives, 2);
});
