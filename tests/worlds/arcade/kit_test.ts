import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import {
  Button,
  Direction,
  Forest,
  Game,
  InputError,
  layoutFrom,
  Pawn,
  Red,
  Sprite,
  Wall,
} from "../../../mod.ts";
import { seeded } from "../../support/properties.ts";

class Field extends Game {
  override playLevels = super.playLevels;
}
class Ball extends Sprite {
  heard: string[] = [];
  override onMeet(other: Sprite) {
    this.heard.push(other.constructor.name);
  }
  override onClick() {
    this.heard.push("click");
  }
}
class Marble extends Ball {}

function placed<T extends Sprite>(game: Game, sprite: T, x: number, y: number) {
  game.add(sprite, x, y);
  return sprite;
}

Deno.test("near finds just those that asking everyone would, wherever they have moved", async () => {
  const position = fc.double({ min: -5, max: 25, noNaN: true });
  const places = fc.array(fc.tuple(position, position, position, position), {
    minLength: 1,
    maxLength: 30,
  });
  await fc.assert(
    fc.property(places, fc.double({ min: 0, max: 12, noNaN: true }), (places, reach) => {
      const game = new Field(1);
      const balls = places.map(([x, y], at) =>
        placed(game, at % 2 ? new Marble() : new Ball(), x, y)
      );
      balls.forEach((ball, at) => [ball.x, ball.y] = places[at].slice(2));
      balls.at(3)?.remove();
      game.tick();
      const [{ x, y }] = balls;
      const expected = game.all(Marble).filter((it) =>
        (it.x - x) ** 2 + (it.y - y) ** 2 <= reach * reach
      );
      assertEquals(
        balls[0].near(Marble, reach).map(({ id }) => id).sort(),
        expected.map(({ id }) => id).sort(),
      );
    }),
    seeded(150),
  );
});

Deno.test("an edge stops a sprite, wraps it round or lets it go", () => {
  const ends = (["walls", "wrap", "open"] as const).map((edges) => {
    const game = Object.assign(new Field(1, 10, 10), { edges });
    const ball = placed(game, new Ball(), 8, 5);
    return [ball.move(3), ball.x];
  });
  assertEquals(ends, [[false, 9], [true, 1], [true, 11]]);
});

Deno.test("a sprite slides along a wall, and can leave one that it began in", () => {
  const game = new Field(1);
  placed(game, new Wall(), 3, 2);
  const ball = placed(game, new Ball(), 2, 2);
  assertEquals([ball.moveBy(0.5, 0.25), ball.x.toFixed(9), ball.y], [false, "2.100000000", 2.25]);
  assert(placed(game, new Ball(), 3, 2).moveBy(0.1, 0));
});

Deno.test("a pawn glides from square to square, and waits at a wall", () => {
  class Rook extends Pawn {
    protected override chooseWay() {
      return Direction.RIGHT;
    }
  }
  const game = new Field(1);
  const rook = placed(game, new Rook(), 0, 0);
  placed(game, new Wall(), 3, 0);
  const places = [5, 5, 50].map((ticks) => (game.play(ticks), Number(rook.x.toFixed(6))));
  assertEquals(places, [0.5, 1, 2]);
});

Deno.test("turning towards a spot goes the shorter way", () => {
  const ball = Object.assign(placed(new Field(1), new Ball(), 5, 5), { rotation: 170 });
  ball.turnTowards({ x: 0, y: 4 }, 10);
  assertEquals(ball.rotation, 180);
});

Deno.test("two that meet hear of it once, until they have parted", () => {
  const game = new Field(1);
  const [ball, marble] = [placed(game, new Ball(), 2, 2), placed(game, new Marble(), 2.5, 2)];
  game.play(3);
  for (const x of [9, 2.5]) Object.assign(marble, { x }), game.play(1);
  assertEquals([ball.heard, marble.heard], [["Marble", "Marble"], ["Ball", "Ball"]]);
});

Deno.test("a tap between two ticks counts for one, and a held key is pressed only once", () => {
  const { keys } = new Field(1);
  keys.press("left");
  keys.release("left");
  keys.press("up");
  assertEquals([keys.dx, keys.dy, keys.wasPressed("up")], [-1, -1, true]);
  keys.endTick();
  assertEquals([keys.dx, keys.directions, keys.wasPressed("up")], [0, [Direction.UP], false]);
});

Deno.test("a click reaches whoever is there, and a button can end the game", () => {
  class Quit extends Button {
    override onClick() {
      this.world.lose("Bye");
    }
  }
  const game = new Field(1);
  const [hit, missed] = [placed(game, new Ball(), 2, 2), placed(game, new Ball(), 4, 2)];
  game.click(2.3, 1.8);
  game.obey({ type: "choose", id: placed(game, new Quit("Quit"), 9, 9).id });
  game.play(5);
  assertEquals([hit.heard, missed.heard, game.ticks, game.status.ending], [["click"], [], 1, {
    isWon: false,
    message: "Bye",
  }]);
});

Deno.test("each level replaces the last, and the last one wins", () => {
  const game = new Field(1);
  game.playLevels([layoutFrom(["o#"], { o: Ball, "#": Wall }), {
    background: "sky",
    sprites: [[Marble, 4, 4]],
  }]);
  assertEquals(game.all(Sprite).length, 2);
  game.nextLevel();
  assertEquals([game.all(Sprite).map(({ x }) => x), game.background, game.isOver], [
    [4],
    "sky",
    false,
  ]);
  game.nextLevel();
  assert(game.isWon);
});

Deno.test("misuse is refused in plain words, and a game holds 20,000 sprites", () => {
  const game = new Field(1, 200, 200);
  assertThrows(() => game.add(new Red(), 0, 0), InputError, "lives in a Forest");
  assertThrows(() => new Forest(1, 2, 2).add(new Ball(), 0, 0), InputError, "lives in a Game");
  assertThrows(() => new Field(1, 0, 5), InputError, "1 to 500 squares");
  for (let count = 0; count < 20_000; count++) game.add(new Wall(), count % 200, count / 200);
  assertThrows(() => game.add(new Wall(), 0, 0), InputError, "20,000 sprites");
});
