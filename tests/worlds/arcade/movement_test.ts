import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError, Platform, Sprite, Wall } from "../../../mod.ts";
import { seeded } from "../../support/properties.ts";
import { ANGLE, Ball, between, Field, gapBetween, placed, Plank, ROOMS, SIZE } from "./shapes.ts";

Deno.test("no speed, size or angle gets a sprite out of a closed room", async () => {
  const deed = fc.record({
    rotation: ANGLE,
    size: fc.option(SIZE, { nil: undefined, freq: 2 }),
    distance: fc.oneof(between(-1, 1), between(-30, 30), fc.constantFrom(1e-9, 1e9, 1e300)),
  });
  let stops = 0;
  await fc.assert(
    fc.property(
      fc.constantFrom(...ROOMS),
      fc.constantFrom("walls", "wrap", "open"),
      fc.option(fc.tuple(between(0, 2), between(0, 2)), { freq: 2 }),
      fc.array(deed, { minLength: 30, maxLength: 40 }),
      (build, edges, sides, deeds) => {
        const game = Object.assign(new Field(1, 21, 21), { edges });
        const isInside = build(game);
        const sprite = placed(game, sides ? new Plank(...sides) : new Ball(), 10, 10);
        for (const { rotation, size = sprite.size, distance } of deeds) {
          Object.assign(sprite, { rotation, size });
          if (!sprite.move(distance)) stops++;
          assert(isInside(sprite.x, sprite.y), `it is at ${sprite.x}, ${sprite.y}`);
        }
      },
    ),
    seeded(200),
  );
  assert(stops > 1_000);
});

const SIDES = fc.tuple(between(0.4, 3), between(0.4, 3));

Deno.test("a sprite meets just what a walk in tiny steps would have touched", async () => {
  const shape = fc.record({ sides: fc.option(SIDES, { freq: 2 }), rotation: ANGLE });
  const verdicts: boolean[] = [];
  await fc.assert(
    fc.property(shape, shape, between(-3, 3), between(-3, 3), (first, second, startY, dy) => {
      const game = Object.assign(new Field(1, 30, 30), { edges: "open" });
      const [mover, target] = [first, second].map(({ sides, rotation }, at) =>
        placed(game, sides ? new Plank(...sides) : new Ball(), at ? 10 : 5, at ? 10 : 10 + startY, {
          rotation,
        })
      );
      let least = Infinity;
      for (let step = 0; step <= 200; step++) {
        Object.assign(mover, { x: 5 + step / 20, y: 10 + startY + dy * step / 200 });
        const gap = gapBetween(mover, target);
        if (Math.abs(gap) > 0.05) assertEquals(mover.isTouching(Sprite), gap < 0);
        least = Math.min(least, gap);
      }
      let meetings = 0;
      target.onMeet = () => meetings++;
      Object.assign(mover, { x: 5, y: 10 + startY, act: () => mover.moveBy(10, dy) });
      game.tick();
      if (Math.abs(least) < 0.06) return;
      assertEquals(meetings, Number(least < 0));
      verdicts.push(least < 0);
    }),
    seeded(60),
  );
  assert(verdicts.filter(Boolean).length > 10 && verdicts.filter((it) => !it).length > 5);
});

Deno.test("a move that is stopped ends touching the wall, and not inside it", async () => {
  let stops = 0;
  await fc.assert(
    fc.property(fc.option(SIDES), SIDES, ANGLE, ANGLE, (sides, wallSides, rotation, slant) => {
      const game = new Field(1, 40, 40);
      const mover = placed(game, sides ? new Plank(...sides) : new Ball(), 5, 20, { rotation });
      const wall = placed(game, new Platform(...wallSides), 20, 20, { rotation: slant });
      assert(!mover.moveBy(30, 0) && gapBetween(mover, wall) > -1e-6);
      // One that met a side at a shallow angle has slid along it.
      if (mover.y !== 20) return;
      assert(mover.isTouching(Platform) && gapBetween(mover, wall) < 1e-6);
      stops++;
    }),
    seeded(100),
  );
  assert(stops > 50);
});

Deno.test("rounding never stops a sprite that slides along a row of walls", async () => {
  await fc.assert(
    fc.property(fc.boolean(), between(0.1, 2), between(0.01, 0.4), (isBox, size, pace) => {
      const game = new Field(1, 60, 12);
      for (let x = 0; x < 60; x++) placed(game, new Wall(), x, 10);
      const sprite = placed(game, isBox ? new Plank() : new Ball(), 3, 5, { size });
      for (let step = 0; step < 100; step++) {
        assertEquals([sprite.moveBy(0, step ? pace : 50), sprite.moveBy(pace, 0)], [false, true]);
      }
      assertAlmostEquals(sprite.y, 9.5 - size * (isBox ? 0.5 : 0.4), 1e-6);
    }),
    seeded(30),
  );
});

Deno.test("a sprite that is placed in the side of a wall can get out, but not through", async () => {
  await fc.assert(
    fc.property(between(4.2, 4.99), between(3, 4), between(-85, 85), (x, y, rotation) => {
      const game = new Field(1);
      for (let row = 0; row < 12; row++) placed(game, new Wall(), 5, row);
      const ball = placed(game, new Ball(), x, y, { rotation });
      for (let step = 0; step < 30; step++) ball.move(0.3);
      assert(ball.x < 5, `it is at ${ball.x}`);
      ball.moveBy(-2, 0);
      assert(ball.x < 3.1);
    }),
    seeded(60),
  );
});

Deno.test("a fast shot meets the nearest target first, and nothing behind a wall", () => {
  const game = new Field(1, 30, 5);
  const [behind, far, near] = [22, 12, 6].map((x) => placed(game, new Ball(), x, 2));
  const wall = placed(game, new Wall(), 20, 2);
  const shot = placed(game, new Ball(), 0, 2, { act: () => shot.move(100) });
  game.play(3);
  assertEquals([shot.heard.map(({ id }) => id), behind.heard.length], [
    [near.id, far.id, wall.id],
    0,
  ]);
});

Deno.test("shots in a line never meet, and shots that cross in the middle of a tick do", () => {
  const meetingsOf = (...flights: number[][]) => {
    const game = new Field(1, 40, 40);
    const [first] = flights.map(([x, y, dx, dy]) => {
      const ball: Ball = placed(game, new Ball(), x, y, { act: () => ball.moveBy(dx, dy) });
      return ball;
    });
    game.play(2);
    return first.heard.length;
  };
  assertEquals(meetingsOf([0, 5, 5, 0], [2, 5, 5, 0]), 0);
  assertEquals(meetingsOf([0, 5, 10, 0], [5, 0, 0, 10]), 1);
  assertEquals(meetingsOf([0, 5, 10, 0], [1, 0, 0, 10]), 0);
  assertEquals(meetingsOf([0, 5, 3, 0], [3, 5, -3, 0]), 1);
});

Deno.test("a move over an edge that wraps meets what is on both sides, and stops at a wall there", () => {
  const game = Object.assign(new Field(1, 10, 5), { edges: "wrap" });
  const [skipped, before, after] = [5, 8.5, 0.5].map((x) => placed(game, new Ball(), x, 2));
  placed(game, new Wall(), 3, 2);
  const shot = placed(game, new Ball(), 7, 2);
  assertEquals(shot.move(25), false);
  game.tick();
  assertEquals([skipped, before, after].map(({ heard }) => heard.length), [0, 1, 1]);
  assertAlmostEquals(shot.x, 2.1, 1e-9);
  assertThrows(() => shot.moveBy(0, 1e9), InputError, "more than 1,000 times");
});

Deno.test("walls that are laid side by side do not meet each other", () => {
  const game = new Field(1);
  const [lava] = [3, 4].map((x) =>
    placed(game, new Wall(), x, 2, { onMeet: (it: Sprite) => it.remove() })
  );
  game.tick();
  assertEquals([game.all(Wall).length, lava.isTouching(Wall)], [2, false]);
});

Deno.test("a plank is touched and clicked along its length, whichever way it is turned", () => {
  const game = new Field(1);
  let clicks = 0;
  const plank = placed(game, new Plank(6, 0.2), 5, 5, { onClick: () => clicks++ });
  const [right, below] = [placed(game, new Ball(), 7.5, 5), placed(game, new Ball(), 5, 7.5)];
  const touched = [0, 90].map((rotation) => {
    plank.rotation = rotation;
    game.click(7.5, 5);
    game.tick();
    return plank.touching(Ball).map(({ id }) => id);
  });
  assertEquals([touched, clicks], [[[right.id], [below.id]], 1]);
});

Deno.test("a sprite that grows in a corner of wall squares moves as it does between two long walls", async () => {
  await fc.assert(
    fc.property(
      between(1.05, 3),
      fc.boolean(),
      fc.array(fc.constantFrom([-0.3, 0], [0, -0.3], [-0.2, -0.2], [0.3, 0], [0, 0.3]), {
        minLength: 1,
        maxLength: 8,
      }),
      (size, isBox, steps) => {
        const [squares, slabs] = [new Field(1), new Field(1)];
        for (let x = 0; x <= 8; x++) placed(squares, new Wall(), x, 10);
        for (let y = 0; y < 10; y++) placed(squares, new Wall(), 8, y);
        placed(slabs, new Platform(9, 1), 4, 10);
        placed(slabs, new Platform(1, 10), 8, 4.5);
        const [a, b] = [squares, slabs].map((game) => {
          const sprite = placed(game, isBox ? new Plank(0.8, 0.8) : new Ball(), 7.1, 9.1, { size });
          for (const [dx, dy] of steps) sprite.moveBy(dx, dy);
          return sprite;
        });
        assert(a.distanceTo(b) < 1e-5, `${a.x}, ${a.y} is not ${b.x}, ${b.y}`);
      },
    ),
    seeded(200),
  );
});

Deno.test("a sprite that is put beyond an edge that wraps comes in, whichever way it moves", () => {
  const game = Object.assign(new Field(1), { edges: "wrap" });
  const ball = placed(game, new Ball(), 3, 12);
  ball.moveBy(1, 0);
  assertEquals([ball.x, ball.y], [4, 0]);
});

Deno.test("sprites at one place are found in the order in which they came", () => {
  const game = new Field(1);
  const [seeker, ...others] = [1, 2, 3, 4].map(() => placed(game, new Ball(), 5, 5));
  const idsOf = (found: Ball[]) => found.map(({ id }) => id);
  assertEquals(idsOf(seeker.touching(Ball)), idsOf(others));
  assertEquals(idsOf(seeker.near(Ball, 1)), idsOf(others));
});
