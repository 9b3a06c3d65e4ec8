import { assert, assertEquals } from "@std/assert";
import { Berry } from "./berry.ts";
import { Bird } from "./bird.ts";
import { Flock } from "./flock.ts";
import { Hawk } from "./hawk.ts";

/** A small flock keeps the tests quick. */
const BIRDS = 60;

Deno.test("the birds follow the pointer", () => {
  const game = new Flock(1, BIRDS);
  const [bird] = game.all(Bird);
  const before = bird.x;
  game.pointer.x = 100;
  game.play(60);
  assert(bird.x > before);
});

Deno.test("a berry among the birds is eaten", () => {
  const game = new Flock(1, BIRDS);
  const berry = new Berry();
  berry.size = 1.51;
  game.add(berry, game.pointer.x, game.pointer.y);
  game.play(40);
  assertEquals(game.score, 1);
});

Deno.test("a hawk catches birds, unless it has been scared", () => {
  const birdsLeft = (shouts: boolean): number => {
    const game = new Flock(1, BIRDS);
    if (shouts) game.click(24, 17);
    game.all(Hawk)[0].x = 24;
    game.all(Hawk)[0].y = 17;
    game.play(30);
    return game.all(Bird).length;
  };
  assert(birdsLeft(false) < birdsLeft(true));
  assert(birdsLeft(true) >= BIRDS - 1);
});
