import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import * as lawns from "../../../mod.ts";

const { layLawn, seconds } = lawns;
const LONGEST_GAME = seconds(20 * 60);

const place = { x: fc.integer({ min: -1, max: 9 }), y: fc.integer({ min: -1, max: 5 }) };
const kind = fc.constantFrom(...lawns.PLANTS.map(({ name }) => name));
const command = fc.oneof(
  { weight: 6, arbitrary: fc.record({ type: fc.constant("plant"), kind, ...place }) },
  { weight: 1, arbitrary: fc.record({ type: fc.constant("dig"), ...place }) },
  { weight: 1, arbitrary: fc.constant({ type: "collect" }) },
);
const games = fc.record({
  seed: fc.nat(),
  level: fc.integer({ min: 1, max: 8 }),
  sun: fc.constantFrom(0, 400, 20_000),
  script: fc.array(command, { minLength: 60, maxLength: 150 }),
});
type Game = typeof games extends fc.Arbitrary<infer Made> ? Made : never;

/** Plays to the end, going round the script at two commands a second. */
function play({ seed, level, sun, script }: Game, afterTick = (_lawn: lawns.Lawn) => {}) {
  const lawn = layLawn(seed, { level, sun });
  while (!lawn.isOver && lawn.ticks < LONGEST_GAME) {
    if (lawn.ticks % 10 === 0) lawn.obey(script[lawn.ticks / 10 % script.length]);
    lawn.tick();
    afterTick(lawn);
  }
  return lawn;
}

function holds(name: string, check: (game: Game) => void) {
  Deno.test(name, () => fc.assert(fc.property(games, check), { seed: 7, numRuns: 40 }));
}

holds("sun never goes negative and no cell holds two plants", (game) => {
  play(game, (lawn) => {
    assert(lawn.shed.sun >= 0);
    const cells = lawn.population.filter((it) => it instanceof lawns.Plant).map((it) =>
      it.x * 10 + it.y
    );
    assertEquals(new Set(cells).size, cells.length);
  });
});

holds("no shot passes through a zombie", (game) => {
  type Pair = [lawns.Shot, lawns.Zombie];
  const isLive = ([shot, zombie]: Pair) =>
    shot.isInWorld && zombie.isInWorld && shot.y === zombie.y;
  const isAhead = ([shot, zombie]: Pair) => zombie.x > shot.x;
  let ahead: Pair[] = [];
  let passed: Pair[] = [];
  play(game, (lawn) => {
    // A zombie that leaps after the shot's go is past it for a moment, and is hit on the next.
    assertEquals(passed.filter(isLive).length, 0);
    passed = ahead.filter((pair) => isLive(pair) && !isAhead(pair));
    ahead = lawn.population.filter((it) => it instanceof lawns.Shot)
      .flatMap((shot) => lawn.zombiesIn(shot.y).map((zombie): Pair => [shot, zombie]))
      .filter(isAhead);
  });
});

holds("a removed actor never acts again", (game) => {
  const watched = new WeakSet();
  play(game, (lawn) => {
    for (const actor of lawn.population.filter((it) => !watched.has(it))) {
      watched.add(actor);
      const act = actor.act.bind(actor);
      actor.act = () => {
        assert(actor.isInWorld);
        act();
      };
    }
  });
});

holds("every level ends whatever is planted, and nothing changes afterwards", (game) => {
  const lawn = play(game);
  assert(lawn.isOver);
  const last = lawn.frame();
  for (const command of game.script) {
    lawn.obey(command);
    lawn.tick();
  }
  assertEquals(lawn.frame(), { ...last, events: [] });
});

holds("the same seed and commands give the same game however often it is drawn", (game) => {
  const drawn = play(game, (lawn) => void (lawn.ticks % 7 === 0 && lawn.frame()));
  assertEquals({ ...drawn.frame(), events: [] }, { ...play(game).frame(), events: [] });
});

Deno.test("a player who rebuilds a wall for ever is still overrun", () => {
  const lawn = layLawn(1, { practice: true, sun: 1_000_000 });
  const zombie = new lawns.Shambler();
  lawn.add(zombie, 8, 2);
  while (!lawn.isOver && lawn.ticks < seconds(60 * 60)) {
    lawn.obey({ type: "plant", kind: "Stump", x: Math.round(zombie.x - 0.15), y: 2 });
    lawn.tick();
  }
  assertEquals(lawn.status.outcome, "lost");
});
