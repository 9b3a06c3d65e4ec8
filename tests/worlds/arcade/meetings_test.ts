import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { Sprite, Wall } from "../../../mod.ts";
import { seeded } from "../../support/properties.ts";
import { ANGLE, Ball, between, Field, gapBetween, placed, Plank } from "./shapes.ts";

const STEPS = 50;
/** A pair that comes this near to touching is not judged, because the steps are too coarse. */
const DOUBT = 0.08;

const PART_OF_A_STEP = fc.oneof(between(-0.4, 0.4), between(-0.4, 0.4), between(-2, 2));
const MEMBER = fc.record({
  sides: fc.option(fc.tuple(between(0.4, 2), between(0.4, 2)), { freq: 2 }),
  size: between(0.5, 3),
  rotation: ANGLE,
  start: fc.tuple(between(4, 10), between(4, 10)),
  step: fc.option(fc.tuple(PART_OF_A_STEP, PART_OF_A_STEP), { freq: 4 }),
});

Deno.test("in a crowd, each pair meets just as a walk of both in tiny steps says", async () => {
  const verdicts: boolean[] = [];
  await fc.assert(
    fc.property(fc.array(MEMBER, { minLength: 8, maxLength: 10 }), (members) => {
      const [game, walk] = [new Field(1, 15, 15), new Field(1, 15, 15)];
      const [sprites, walkers] = [game, walk].map((world) =>
        members.map(({ sides, size, rotation, start }) =>
          sides
            ? placed(world, new Plank(...sides), ...start, { rotation })
            : placed(world, new Ball(), ...start, { size })
        )
      );
      game.tick();
      const heard = sprites.map((sprite, index) => {
        const others: Sprite[] = [];
        const { step } = members[index];
        sprite.onMeet = (other) => others.push(other);
        sprite.act = () => step && sprite.moveBy(...step);
        return others;
      });
      game.tick();

      const gapAt = (time: number, pair: number[]) => {
        const [a, b] = pair.map((index) => {
          const [[x, y], [dx, dy]] = [members[index].start, members[index].step ?? [0, 0]];
          return Object.assign(walkers[index], { x: x + dx * time, y: y + dy * time });
        });
        return gapBetween(a, b);
      };
      for (let a = 0; a < members.length; a++) {
        for (let b = 0; b < a; b++) {
          const gaps = Array.from({ length: STEPS + 1 }, (_, step) => gapAt(step / STEPS, [a, b]));
          const least = Math.min(...gaps);
          if (Math.abs(gaps[0]) < DOUBT || Math.abs(least) < DOUBT) continue;
          const meets = gaps[0] > 0 && least < 0;
          assertEquals(heard[a].filter((it) => it === sprites[b]).length, Number(meets));
          assertEquals(heard[b].filter((it) => it === sprites[a]).length, Number(meets));
          verdicts.push(meets);
        }
      }
    }),
    seeded(60),
  );
  assert(verdicts.filter(Boolean).length > 30);
});

Deno.test("a sprite that turns solid after its meetings were found fills its square at once", () => {
  class Door extends Sprite {
    isShut = false;
    override get isSolid() {
      return this.isShut;
    }
  }
  const game = new Field(1);
  const door = placed(game, new Door(), 5, 5);
  const ball = placed(game, new Ball(), 4, 4);
  game.tick();
  door.isShut = true;
  assertEquals(ball.moveBy(0.3, 0.3), false);
  assertAlmostEquals(ball.distanceTo({ x: 4.5, y: 4.5 }), 0.4, 1e-6);
});

Deno.test("a door can ask what another sprite touches to decide whether it is solid", () => {
  for (const [edges, doorX] of [["walls", 8], ["wrap", 0]] as const) {
    const game = Object.assign(new Field(1), { edges });
    const hero: Ball = placed(game, new Ball(), 5, 5, { act: () => hero.moveBy(0.1, 0) });
    class Door extends Wall {
      override get isSolid() {
        return !hero.isTouching(Plank);
      }
    }
    const door = placed(game, new Door(), doorX, 5);
    game.play(120);
    assertEquals(hero.heard, [door]);
    const stoppedAt = hero.x;
    placed(game, new Plank(), hero.x, hero.y);
    game.tick();
    assertAlmostEquals(hero.x, stoppedAt + 0.1, 1e-9);
  }
});
