import { assertEquals } from "@std/assert";
import { Jumper, Label, Platform, Sprite, Wall } from "../../../mod.ts";
import { Ball, Crate, Field, placed } from "./shapes.ts";

/** It is used up by the first target that it hits, and is removed when it can go no further. */
class Shot extends Sprite {
  speed = 100;
  override act() {
    if (!this.move(this.speed)) this.remove();
  }
  override onMeet(other: Sprite) {
    if (other instanceof Ball) this.remove();
  }
}

Deno.test("a shot that is removed at the edge has still hit the first target, past its shooter and a label", () => {
  const game = new Field(1);
  placed(game, new (class Hero extends Sprite {})(), 0, 2);
  placed(game, new Label(), 3, 2);
  const [far, near] = [12, 6].map((x) => placed(game, new Ball(), x, 2));
  placed(game, new Shot(), 0, 2);
  game.tick();
  assertEquals([near.heard.length, far.heard.length], [1, 0]);
});

Deno.test("a shot hits a target in the last square, whether or not its move ends exactly there", () => {
  for (const speed of [1, 5, 7, 100]) {
    const game = new Field(1);
    const target = placed(game, new Ball(), 15, 2);
    const shot: Shot = placed(game, new Shot(), 5, 2, {
      act() {
        shot.move(speed);
        if (shot.isAtEdge) shot.remove();
      },
    });
    game.play(12);
    assertEquals(target.heard.length, 1, `at a speed of ${speed}`);
  }
});

Deno.test("a slanting shot that is removed at an edge hits nothing further along that edge", () => {
  const game = new Field(1);
  const target = placed(game, new Ball(), 8, 0);
  placed(game, new Shot(), 1, 1, { rotation: -45 });
  game.tick();
  assertEquals(target.heard, []);
});

Deno.test("a sprite that is removed because it was found touching is not met as well", () => {
  for (const isEaten of [true, false]) {
    const game = new Field(1);
    const coin: Ball = placed(game, new Ball(), 8, 11, {
      act() {
        coin.moveBy(-0.1, 0);
        if (!isEaten && coin.isTouching(Ball)) coin.remove();
      },
    });
    const hero: Ball = placed(game, new Ball(), 3, 11, {
      act: () => hero.touching(Ball).forEach((it) => it.remove()),
    });
    game.play(60);
    assertEquals([coin.isInWorld, hero.heard.length], [false, 0]);
  }
});

Deno.test("a shot meets a solid that is moving away from it once, whichever acts first", () => {
  for (const isShotFirst of [true, false]) {
    const game = new Field(1, 60, 12);
    let hits = 0;
    const paddle: Platform = Object.assign(new Platform(1, 3), {
      act: () => paddle.moveBy(0.03, 0),
      onMeet: () => hits++,
    });
    const cast = [[Object.assign(new Shot(), { speed: 0.3 }), 1], [paddle, 8]] as const;
    for (const [sprite, x] of isShotFirst ? cast : cast.toReversed()) game.add(sprite, x, 5);
    game.play(60);
    assertEquals(hits, 1);
  }
});

Deno.test("a solid tank can fire while it moves", () => {
  for (const speed of [0, 0.05, 0.1, -0.01]) {
    const game = new Field(1, 60, 12);
    const tank: Wall = placed(game, new Wall(), 5, 5, {
      act() {
        tank.move(speed);
        if (game.ticks % 10 === 0 && game.ticks <= 50) {
          placed(game, new Shot(), tank.x, tank.y, { speed: 0.3 });
        }
      },
    });
    const target = placed(game, new Ball(), 25, 5);
    game.play(150);
    assertEquals(target.heard.length, 5, `at a speed of ${speed}`);
  }
});

Deno.test("a shot leaves the tank that fires it, from anywhere inside and whoever adds it", () => {
  for (const [speed, isAddedByTank] of [[0, true], [0.1, true], [0.1, false]] as const) {
    const game = new Field(1, 60, 12);
    const fire = (above: number) =>
      game.ticks === 2 &&
      placed(game, new Shot(), tank.x, tank.y - above, { speed: 0.3, rotation: 80 });
    const tank: Wall = placed(game, new Wall(), 5, 5, {
      act: () => tank.move(speed) && isAddedByTank && fire(0.25),
    });
    Object.assign(game, { act: () => isAddedByTank || fire(0) });
    game.play(10);
    assertEquals(game.all(Shot).map(({ y }) => y > 7), [true]);
  }
});

Deno.test("a shot that is added against a door is stopped by it, though the door has moved", () => {
  const game = new Field(1);
  const door: Wall = placed(game, new Wall(), 8, 2, { act: () => door.moveBy(0, 0.001) });
  const hero: Ball = placed(game, new Ball(), 7.1, 2, {
    act: () => game.ticks === 2 && placed(game, new Shot(), hero.x + 0.5, hero.y),
  });
  const behind = placed(game, new Ball(), 12, 2);
  game.play(5);
  assertEquals([behind.heard, game.all(Shot)], [[], []]);
});

Deno.test("a sprite that leans on a solid as it moves away meets it once, whichever acts first", () => {
  for (const isHeroFirst of [true, false]) {
    const game = new Field(1, 60, 12);
    const hero: Ball = Object.assign(new Ball(), { act: () => hero.moveBy(0.1, 0) });
    const wall: Wall = Object.assign(new Wall(), { act: () => wall.moveBy(0.05, 0) });
    const cast = [[hero, 1], [wall, 3]] as const;
    for (const [sprite, x] of isHeroFirst ? cast : cast.toReversed()) game.add(sprite, x, 5);
    game.play(100);
    assertEquals(hero.heard.length, 1);
  }
});

Deno.test("a shot meets a solid that comes towards it once, wherever they start and whichever acts first", () => {
  for (const isShotFirst of [true, false]) {
    for (const isAssigned of [true, false]) {
      for (let start = 8; start < 8.6; start += 0.0101) {
        const game = new Field(1, 60, 12);
        let hits = 0;
        const tank: Wall = Object.assign(new Wall(), {
          act: () => isAssigned ? tank.x -= 0.1 : tank.moveBy(-0.1, 0),
          onMeet: () => hits++,
        });
        const cast = [[Object.assign(new Shot(), { speed: 0.2 }), 1], [tank, start]] as const;
        for (const [sprite, x] of isShotFirst ? cast : cast.toReversed()) game.add(sprite, x, 5);
        game.play(40);
        assertEquals([hits, game.all(Shot)], [1, []], `from ${start}`);
      }
    }
  }
});

Deno.test("a shot that the game adds right against a brick hits it", () => {
  const game = new Field(1);
  let hits = 0;
  placed(game, new Wall(), 5, 5, { onMeet: () => hits++ });
  Object.assign(game, { act: () => game.ticks === 1 && placed(game, new Shot(), 4.1, 5) });
  game.play(5);
  assertEquals([hits, game.all(Shot)], [1, []]);
});

Deno.test("a shot leaves a solid ship that fires it as it crosses an edge that wraps", () => {
  for (let start = 14.5; start < 15.5; start += 0.05) {
    const game = Object.assign(new Field(1), { edges: "wrap" });
    const ship: Wall = placed(game, new Wall(), start, 5, {
      act() {
        if (game.ticks === 1) placed(game, new Shot(), ship.x, ship.y, { speed: 0.2 });
        ship.move(0.1);
      },
    });
    game.play(15);
    assertEquals(game.all(Shot).length, 1, `from ${start}`);
  }
});

Deno.test("a fireball that rolls along the ground meets a solid that comes towards it", () => {
  class Fireball extends Jumper {
    override act() {
      super.act();
      if (!this.moveBy(0.2, 0)) this.remove();
    }
  }
  for (let start = 8; start < 8.6; start += 0.0101) {
    const game = new Field(1);
    let hits = 0;
    const tank: Wall = placed(game, new Wall(), start, 11, {
      act: () => tank.moveBy(-0.1, 0),
      onMeet: () => hits++,
    });
    placed(game, new Fireball(), 1, 11);
    game.play(40);
    assertEquals([hits, game.all(Fireball)], [1, []], `from ${start}`);
  }
});

Deno.test("a solid crate does not meet the floor that it was laid on", () => {
  const game = new Field(1);
  let meetings = 0;
  placed(game, new Wall(), 5, 6);
  placed(game, new Crate(1, 1), 5, 5, { onMeet: () => meetings++ });
  game.play(10);
  assertEquals(meetings, 0);
});
