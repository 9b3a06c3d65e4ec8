import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { Direction, Jumper, Label, Pawn, Platform, type Sprite, Wall } from "../../../mod.ts";
import { seeded } from "../../support/properties.ts";
import { ANGLE, Ball, between, Crate, Field, gapBetween, placed, Plank, ROOMS } from "./shapes.ts";

class Hero extends Jumper {}

const PASSENGERS = [
  () => new Ball(),
  () => new Plank(0.7, 0.3),
  () => new Hero(),
  () => new Crate(),
];
const PASSENGER = fc.constantFrom(...PASSENGERS);
const EDGES = fc.constantFrom("walls", "wrap", "open");

function assertAt(sprite: Sprite, x: number, y: number) {
  assert(sprite.distanceTo({ x, y }) < 1e-5, `it is at ${sprite.x}, ${sprite.y}, not ${x}, ${y}`);
}

Deno.test("one move of a wall pushes as far as a walk in tiny steps says", async () => {
  const STEPS = 400;
  let pushes = 0;
  await fc.assert(
    fc.property(PASSENGER, ANGLE, ANGLE, between(-2, 2), (make, slant, heading, aside) => {
      const game = new Field(1, 40, 40);
      const [cos, sin] = [Math.cos, Math.sin].map((f) => f(heading * Math.PI / 180));
      const start = { x: 20 + 4 * cos - aside * sin, y: 20 + 4 * sin + aside * cos };
      const sprite = placed(game, make(), start.x, start.y);
      const wall = placed(game, new Platform(3, 0.2), 20, 20, { rotation: slant });
      assert(wall.moveBy(8 * cos, 8 * sin));
      assertAt(wall, 20 + 8 * cos, 20 + 8 * sin);
      // The same two shapes in no game, where nothing pushes.
      const ghost = Object.assign(new Platform(3, 0.2), { rotation: slant });
      const [other, still] = [new Field(1), make()];
      other.add(still, start.x, start.y);
      new Field(1).add(ghost, 0, 0);
      const gaps = Array.from({ length: STEPS }, (_, step) => {
        Object.assign(ghost, { x: 20 + 8 * cos * step / STEPS, y: 20 + 8 * sin * step / STEPS });
        return gapBetween(ghost, still);
      });
      if (Math.abs(Math.min(...gaps)) < 0.05) return;
      const contact = gaps.findIndex((gap) => gap < 0);
      const pushed = contact < 0 ? 0 : 8 * (1 - contact / STEPS);
      assert(sprite.distanceTo({ x: start.x + pushed * cos, y: start.y + pushed * sin }) < 0.03);
      if (contact >= 0) pushes++;
    }),
    seeded(40),
  );
  assert(pushes > 10);
});

Deno.test("a wall of any speed pushes nobody into a solid or out of a closed room", async () => {
  const distance = fc.oneof(between(-1, 1), between(-30, 30), fc.constantFrom(1e-9, 1e9));
  let crushes = 0;
  await fc.assert(
    fc.property(
      fc.constantFrom(...ROOMS),
      EDGES,
      ANGLE,
      fc.array(PASSENGER, { minLength: 4, maxLength: 4 }),
      fc.array(fc.tuple(distance, distance), { minLength: 15, maxLength: 20 }),
      (build, edges, rotation, makers, moves) => {
        const game = Object.assign(new Field(1, 21, 21), { edges });
        const isInside = build(game);
        const wall = placed(game, new Platform(1.5, 0.1), 10, 10, { rotation });
        const sprites = [[8.7, 10], [11.3, 10], [10, 8.7], [10, 11.3]]
          .map(([x, y], at) => placed(game, makers[at](), x, y));
        const solids = [wall, ...game.all(Crate)];
        for (const [dx, dy] of moves) {
          if (!wall.moveBy(dx, dy) && sprites.some((it) => it.touching(Platform).includes(wall))) {
            crushes++;
          }
          for (const sprite of sprites) {
            assert(isInside(sprite.x, sprite.y), `it is at ${sprite.x}, ${sprite.y}`);
            assert(solids.every((solid) => solid === sprite || gapBetween(solid, sprite) > -1e-5));
          }
          game.tick();
        }
      },
    ),
    seeded(80),
  );
  assert(crushes > 100);
});

Deno.test("a wall that would crush a sprite stops, and each of the two meets the other", () => {
  for (const speed of [0.05, 0.45, 3, 1e6]) {
    for (const hasFarWall of [true, false]) {
      const game = new Field(1);
      if (hasFarWall) placed(game, new Wall(), 12, 5);
      const ball = placed(game, new Ball(), 6, 5);
      const piston: Wall = placed(game, new Wall(), 2, 5, { act: () => piston.moveBy(speed, 0) });
      game.play(300);
      assertAt(ball, hasFarWall ? 11.1 : 15, 5);
      assertAt(piston, ball.x - 0.9, 5);
      assertEquals(piston.moveBy(speed, 0), false);
      assertEquals(ball.heard.filter((it) => it === piston).length, 1);
    }
  }
});

Deno.test("a lift of any speed picks up a falling jumper, by moves or by small jumps", () => {
  for (const speed of [0.1, 0.45, 0.9, 2, 7]) {
    for (const isAssigned of speed <= 2 ? [false, true] : [false]) {
      const game = new Field(1, 10, 500);
      const hero = placed(game, new Hero(), 5, 480);
      const lift: Platform = placed(game, new Platform(3, 0.1), 5, 490, {
        act: () => isAssigned ? lift.y -= speed : lift.moveBy(0, -speed),
      });
      game.play(50);
      assertAt(lift, 5, 490 - 50 * speed);
      assertAt(hero, 5, lift.y - 0.45);
    }
  }
});

Deno.test("riders keep their places on a platform after every tick, whoever acts first", async () => {
  const step = fc.oneof(fc.constant(0), between(-1.4, 1.4));
  await fc.assert(
    fc.property(
      fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
      fc.constantFrom("moves", "jumps", "wraps"),
      fc.array(fc.tuple(step, step), { minLength: 20, maxLength: 20 }),
      (order, way, steps) => {
        const side = way === "wraps" ? 12 : 80;
        const game = Object.assign(new Field(1, side, side), { edges: "wrap" });
        const lift = new Platform();
        const stack = [[lift, 0], [new Crate(), 0.9], [new Crate(), 1.7], [
          new Hero(),
          2.5,
        ]] as const;
        for (const at of order) game.add(stack[at][0], side / 2, side / 2 - stack[at][1]);
        const scale = way === "wraps" ? 4 : 1;
        for (const [dx, dy] of steps) {
          lift.act = way === "jumps"
            ? () => void Object.assign(lift, { x: lift.x + dx, y: lift.y + dy })
            : () => assert(lift.moveBy(dx * scale, dy * scale));
          game.tick();
          for (const [rider, height] of stack.slice(1)) {
            for (const gap of [rider.x - lift.x, rider.y + height - lift.y]) {
              assertAlmostEquals(gap, side * Math.round(gap / side), 1e-5);
            }
            assert((rider as Jumper).isStanding);
          }
        }
      },
    ),
    seeded(60),
  );
});

Deno.test("a raft of several walls carries a rider once, wherever it stands", () => {
  for (const columns of [[4, 5, 6], [6, 5, 4]]) {
    for (const [dx, dy] of [[0.05, 0], [0, 0.05], [0.05, -0.05], [-0.05, 0.05], [0.05, -0.005]]) {
      for (const x of [4, 4.45, 4.5, 4.55, 5.3]) {
        const game = new Field(1);
        const hero = placed(game, new Hero(), x, 5.1);
        for (const column of columns) {
          const wall: Wall = placed(game, new Wall(), column, 6, {
            act: () => wall.moveBy(dx, dy),
          });
        }
        game.play(20);
        assertAt(hero, x + 20 * dx, 5.1 + 20 * dy);
      }
    }
  }
});

Deno.test("a platform leaves behind a jumper with only its toes on it, or when it jumps far", () => {
  const game = new Field(1);
  placed(game, new Wall(), 3, 6);
  const lift = placed(game, new Platform(), 5, 6);
  const [onLand, onBoard] = [3.3, 5].map((x) => placed(game, new Hero(), x, 5.1));
  lift.moveBy(1, 0);
  lift.x = 12;
  assertAt(onLand, 3.3, 5.1);
  assertAt(onBoard, 6, 5.1);
});

Deno.test("a wall that holds a rider back does not stop its lift", () => {
  const game = new Field(1);
  placed(game, new Platform(1, 4), 6, 3);
  const lift = placed(game, new Platform(), 5, 6.2);
  const hero = placed(game, new Hero(), 5.1, 5.3);
  assert(lift.moveBy(0.5, -0.5));
  assertAt(lift, 5.5, 5.7);
  assertAt(hero, 5.1, 4.8);
});

Deno.test("a wall passes under a label, and pushes no plain sprite when its place is assigned", () => {
  const game = new Field(1);
  const [label, ball] = [placed(game, new Label(), 4, 5), placed(game, new Ball(), 8, 5)];
  const wall = placed(game, new Wall(), 2, 5);
  wall.moveBy(5, 0);
  wall.x++;
  assertEquals([label.x, ball.x, wall.x], [4, 8, 8]);
});

Deno.test("a pawn that is pushed in the middle of a step does not end it inside the wall", () => {
  class Mouse extends Pawn {
    protected override chooseWay() {
      return this.world.ticks === 1 ? Direction.RIGHT : undefined;
    }
  }
  const game = new Field(1);
  const mouse = placed(game, new Mouse(), 3, 5);
  const wall = placed(game, new Platform(9, 1), 4, 3);
  game.play(5);
  wall.moveBy(0, 1.5);
  game.play(10);
  assertAt(mouse, 4, 5.4);
});

Deno.test("a tower of crates that stands on its own top can be moved", () => {
  const game = Object.assign(new Field(1, 8, 3), { edges: "wrap" });
  const [first] = [0, 1, 2].map((y) => placed(game, new Crate(1, 1), 3, y));
  first.moveBy(0.1, 0);
  assert(game.all(Crate).every(({ x }) => x > 3 && x < 3.3));
});

Deno.test("a heap of crates and heroes keeps its shape on a platform, whichever way that goes", async () => {
  const PLACES = [[-2, 1], [-1, 1], [0, 1], [1, 1], [2, 1], [-0.5, 2], [0.5, 2], [0, 3]];
  await fc.assert(
    fc.property(
      fc.shuffledSubarray(PLACES, { minLength: PLACES.length }),
      between(-1.4, 1.4),
      between(-0.4, 0.4),
      fc.boolean(),
      (places, dx, dy, isAssigned) => {
        const game = new Field(1, 60, 30);
        const raft = placed(game, new Platform(7, 1), 30, 15);
        const riders = places.map(([x, up]) =>
          placed(game, Math.abs(x) === 2 ? new Hero(1, 1) : new Crate(1, 1), 30 + x, 15 - up)
        );
        for (let tick = 0; tick < 5; tick++) {
          if (isAssigned) raft.x += dx;
          else raft.moveBy(dx, dy);
          game.tick();
          places.forEach(([x, up], at) => assertAt(riders[at], raft.x + x, raft.y - up));
        }
      },
    ),
    seeded(60),
  );
});

Deno.test("a rider that a wall has held back is carried again when its raft turns round", () => {
  const game = new Field(1, 30, 12);
  let speed = 0.05;
  for (let x = 8; x >= 2; x--) {
    const part: Wall = placed(game, new Wall(), x, 8, { act: () => part.moveBy(speed, 0) });
  }
  const hero = placed(game, new Hero(), 8, 7.1);
  placed(game, new Platform(1, 1), 9, 6.9);
  game.play(80);
  speed = -speed;
  game.play(40);
  assertAt(hero, 6.1, 7.1);
});

Deno.test("a platform can ease towards 0 for ever", () => {
  const game = new Field(1);
  const lift: Platform = placed(game, new Platform(), 1, 8, { act: () => lift.x /= 2 });
  const hero = placed(game, new Hero(), 1, 7.1);
  game.play(1_200);
  assertAt(hero, 0, 7.1);
});

Deno.test("a pawn that is put on another square in the middle of a step stays on the grid", () => {
  class Mouse extends Pawn {
    chooseWay() {
      return this.y === 2 ? Direction.RIGHT : undefined;
    }
  }
  const game = new Field(1);
  const mouse = placed(game, new Mouse(), 2, 2);
  game.play(3);
  Object.assign(mouse, { x: 8, y: 8 });
  game.play(20);
  assertEquals([mouse.x, mouse.y], [8, 8]);
});

Deno.test("a crate that grows while a piston presses it is not pushed through a thin wall", () => {
  const game = new Field(1, 20, 12);
  placed(game, new Platform(20, 1), 9.5, 10);
  placed(game, new Platform(0.2, 6), 10, 7);
  const crate = placed(game, new Crate(), 8, 9.1);
  const piston: Platform = placed(game, new Platform(1, 1), 6, 9, {
    act: () => piston.moveBy(0.1, 0),
  });
  game.play(40);
  crate.size = 1.5;
  game.play(60);
  assert(crate.x < 10, `it is at ${crate.x}`);
});
