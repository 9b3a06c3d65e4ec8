import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { Jumper, Platform, ScrollingGame, type Sprite, Wall } from "../../../mod.ts";
import { seeded } from "../../support/properties.ts";
import { Ball, between, Field, placed } from "./shapes.ts";

class Hero extends Jumper {
  meetings = 0;
  override onMeet(other: Sprite) {
    if (other.isSolid) this.meetings++;
  }
}

const wrapping = () => Object.assign(new Field(1, 16, 12), { edges: "wrap" });
const round = (position: number, side: number) => (position + 0.5 + side) % side - 0.5;

Deno.test("a jumper stands on a floor that is across an edge that wraps", () => {
  for (const [wallX, wallY, x, y] of [[5, 0, 5, 11.1], [0, 6, 15.3, 5.1], [0, 0, 15.3, 11.1]]) {
    const game = wrapping();
    const wall = placed(game, new Wall(), wallX, wallY);
    const hero = placed(game, new Hero(), x, y - 3);
    game.play(60);
    assertAlmostEquals(hero.y, y, 1e-9);
    assert(hero.ground === wall && hero.isTouching(Wall) && wall.isTouching(Hero));
    assertEquals(hero.meetings, 1);
  }
});

Deno.test("a level plays the same wherever the edges that wrap cut through it", async () => {
  const deed = fc.record({
    run: between(-0.4, 0.4),
    lift: between(-0.3, 0.3),
    jumps: fc.boolean(),
  });
  let standing = 0;
  await fc.assert(
    fc.property(
      between(0, 16),
      between(0, 12),
      fc.array(deed, { minLength: 12, maxLength: 12 }),
      (across, down, deeds) => {
        const [here, there] = [[0, 0], [across, down]].map(([dx, dy]) => {
          const game = wrapping();
          const put = <T extends Sprite>(sprite: T, x: number, y: number) =>
            placed(game, sprite, round(x + dx, 16), round(y + dy, 12));
          put(new Platform(6, 1), 7, 8);
          for (const x of [3.5, 10.5]) put(new Platform(1, 5), x, 5.5);
          const lift = put(new Platform(2, 0.3), 7, 6.0007);
          const hero = put(new Hero(), 6.5003, 4);
          return deeds.flatMap(({ run, lift: pace, jumps }) => {
            if (jumps && hero.isStanding) hero.jump(1);
            return Array.from({ length: 6 }, () => {
              hero.moveBy(run, 0);
              lift.moveBy(pace, 0);
              game.tick();
              const { x, y, isStanding, meetings } = hero;
              const touched = hero.touching(Platform).length;
              return { x: round(x - dx, 16), y: round(y - dy, 12), isStanding, touched, meetings };
            });
          });
        });
        here.forEach(({ x, y, ...facts }, tick) => {
          const { x: otherX, y: otherY, ...otherFacts } = there[tick];
          assertAlmostEquals(otherX, x, 1e-6);
          assertAlmostEquals(otherY, y, 1e-6);
          assertEquals(otherFacts, facts);
          if (facts.isStanding) standing++;
        });
      },
    ),
    seeded(60),
  );
  assert(standing > 500);
});

Deno.test("a wall pushes a sprite over an edge that wraps, through whatever is there", () => {
  const game = wrapping();
  const [ball, coin] = [placed(game, new Ball(), 14, 5), placed(game, new Ball(), 1, 5.9)];
  ball.size = 2;
  const wall = placed(game, new Platform(1, 0.2), 12, 5);
  assert(wall.moveBy(8, 0));
  game.tick();
  assertAlmostEquals(ball.x, 5.3, 1e-9);
  assert(coin.heard.length === 1 && coin.heard[0] === ball);
});

Deno.test("a frame holds a far solid that reaches into view across an edge that wraps", () => {
  class Level extends ScrollingGame {}
  const level = Object.assign(new Level(1, 48, 12), { edges: "wrap" });
  for (const [sprite, x] of [[new Platform(5), 47], [new Wall(), 30], [new Ball(), 47]] as const) {
    level.add(sprite, x, 5);
  }
  assertEquals(level.frame().actors.map(({ kind }) => kind), ["Platform"]);
});

Deno.test("only a solid in the game reaches across an edge that wraps", () => {
  const game = wrapping();
  placed(game, new Wall(), -3, 5);
  const [left, right] = [-0.4, 10].map((x) => placed(game, new Ball(), x, 5));
  assert(right.moveBy(5.4, 0));
  game.tick();
  assertEquals([left.isTouching(Ball), left.heard.length], [false, 0]);
});
