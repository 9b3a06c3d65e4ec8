import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import * as heirloom from "../../../mod.ts";

const { Flipbook, Jumper, Label, Platform, Sprite, TitleScreen, Wall } = heirloom;

class Level extends heirloom.ScrollingGame {
  override playLevels = super.playLevels;
}
class Hero extends Jumper {}

function heroOn(ground?: heirloom.Sprite) {
  const [level, hero] = [new Level(1), new Hero(1, 1)];
  if (ground) level.add(ground, 5, 8);
  else for (let x = 0; x < 48; x++) level.add(new Wall(), x, 8);
  level.add(hero, 5, 2);
  level.play(60);
  return { level, hero };
}

Deno.test("a jumper lands on the ground, and jumps about as high as it is asked to", () => {
  for (const squares of [0.5, 2, 5]) {
    const { level, hero } = heroOn();
    assert(hero.isStanding && hero.ground instanceof Wall);
    assertAlmostEquals(hero.y, 7, 1e-9);
    hero.jump(squares);
    const heights = Array.from(
      { length: 80 },
      () => (level.tick(), hero.isStanding ? 0 : 7 - hero.y),
    );
    assert(Math.max(...heights) >= squares && Math.max(...heights) < squares + 0.25);
    assert(heights[0] > 0 && hero.isStanding);
  }
});

Deno.test("a jumper stands on the bottom edge of a game with walls, and falls out of an open one", () => {
  const ends = (["walls", "open"] as const).map((edges) => {
    const [level, hero] = [Object.assign(new Level(1), { edges }), new Hero(1, 2)];
    level.add(hero, 5, 2);
    level.play(100);
    return [hero.isStanding, Math.min(hero.y, 20)];
  });
  assertEquals(ends, [[true, 10.5], [false, 20]]);
});

Deno.test("a jumper rides a platform that moves, whichever way that goes", () => {
  for (const [dx, dy] of [[0.1, 0], [0, -0.05], [0, 0.05], [-0.03, -0.05]]) {
    const lift = new Platform();
    const { level, hero } = heroOn(lift);
    lift.act = () => void lift.moveBy(dx, dy);
    level.play(40);
    assert(hero.ground === lift);
    assertAlmostEquals(hero.x, lift.x, 1e-6);
    assertAlmostEquals(hero.y, lift.y - 1, 1e-6);
  }
});

Deno.test("a jumper that grows stays on top of the floor, and can walk on", () => {
  const { level, hero } = heroOn();
  hero.size = 1.8;
  level.tick();
  assertAlmostEquals(hero.y, 6.6, 1e-6);
  assert(hero.moveBy(3, 0));
});

Deno.test("a jumper walks up a ramp, and stays where it stops", () => {
  const { level, hero } = heroOn();
  level.add(Object.assign(new Platform(8, 0.2), { rotation: -20 }), 10, 6.5);
  for (let tick = 0; tick < 60; tick++) hero.moveBy(0.1, 0), level.tick();
  const { x } = hero;
  level.play(30);
  assert(x > 10 && hero.x === x && hero.y < 6 && hero.isStanding);
});

Deno.test("the camera follows within the edges, and a frame holds only what is near the screen", () => {
  const { level, hero } = heroOn();
  const label = Object.assign(new Label("Lives"), { isFixed: true });
  level.add(label, 1, 0);
  level.camera.follow(hero);
  const lefts = [5, 20, 47].map((x) => (hero.x = x, level.tick(), level.camera.x));
  assertEquals(lefts, [0, 12.5, 32]);
  const { actors } = level.frame();
  const walls = actors.filter(({ kind }) => kind === "Wall").map(({ x }) => x);
  assertEquals([walls[0], walls.length, actors.at(-1)!.id], [30, 18, label.id]);
});

Deno.test("a pointer that stays still moves with the camera, and clicks a fixed button on the screen", () => {
  const { level, hero } = heroOn();
  let clicks = 0;
  const button = Object.assign(new Label("Help"), { isFixed: true, onClick: () => clicks++ });
  level.add(button, 5, 7);
  assertEquals([hero.isTouching(Label), button.isTouching(Sprite)], [false, false]);
  level.obey({ type: "point", x: 3, y: 4 });
  hero.x = 27.5;
  level.camera.follow(hero);
  assertEquals([level.pointer.x, level.pointer.y], [23, 4]);
  assertEquals([5, 25].map((x) => (level.click(x, 7), level.tick(), clicks)), [0, 1]);
});

Deno.test("nothing moves behind a title screen, which stays through playLevels until Space", () => {
  const level = new Level(1);
  level.add(new TitleScreen("Hop"), 0, 0);
  level.playLevels([{ sprites: [[Hero, 5, 2]] }]);
  level.play(30);
  const [hero] = level.all(Hero);
  assertEquals(hero.y, 2);
  level.keys.press("space");
  level.play(30);
  assert(hero.y > 2 && level.all(TitleScreen).length === 0);
});

Deno.test("a flipbook shows each picture in turn, and begins again", () => {
  const book = new Flipbook(["a", "b", "c"], 2);
  assertEquals([0, 1, 2, 3, 4, 5, 6].map((tick) => book.pictureAt(tick)).join(""), "aabbcca");
});

Deno.test("a jumper that grows tall rises out of a floor of squares, wherever it stands", () => {
  for (const [width, height] of [[0.8, 1.9], [0.5, 2], [0.8, 3]]) {
    for (let tenths = 50; tenths < 60; tenths++) {
      const { level, hero } = heroOn();
      Object.assign(hero, { x: tenths / 10, width, height });
      level.play(2);
      assertAlmostEquals(hero.y + height / 2, 7.5, 1e-6);
      assert(hero.moveBy(2, 0));
      assertAlmostEquals(hero.x, tenths / 10 + 2, 1e-6);
    }
  }
});

Deno.test("a jumper stands all the way down a slope, but does not drop off a ledge at once", () => {
  for (const rotation of [10, 30, 44]) {
    const { level, hero } = heroOn(Object.assign(new Platform(10, 0.3), { rotation }));
    for (let tick = 0; tick < 20; tick++) {
      hero.moveBy(0.1, 0);
      assert(hero.isStanding);
      level.tick();
    }
  }
  const { level, hero } = heroOn(new Platform());
  level.add(new Platform(), 9, 9);
  hero.moveBy(4, 0);
  assertAlmostEquals(hero.y, 7, 1e-9);
});

Deno.test("a jump of less than nothing is refused by name", () => {
  assertThrows(() => heroOn().hero.jump(-1), Error, "A Hero cannot jump -1 squares");
});

Deno.test("the sprites of a level that has ended meet nobody in the next", () => {
  const met: heirloom.Sprite[] = [];
  class Spikes extends Sprite {
    override onMeet(other: heirloom.Sprite) {
      met.push(other);
    }
  }
  class Walker extends Sprite {
    override act() {
      this.moveBy(1, 0);
      if (this.x === 3) this.world.nextLevel();
    }
  }
  const level = new Level(1);
  level.playLevels([{ sprites: [[Walker, 0, 0]] }, { sprites: [[Spikes, 3, 0]] }]);
  level.play(5);
  assertEquals([level.level, met.length], [2, 0]);
});
