import type { Page } from "playwright-core";
import { workshopCode } from "../src/compiler/code.ts";
import { evaluate, type TracedGuest } from "../src/compiler/traced_modules.ts";
import { Engine } from "../src/runs/engine.ts";
import { OWN_GAME } from "../src/runs/run_spec.ts";
import { sceneReady, visit } from "../tests/browser/harness.ts";
import { button, runOf } from "../tests/browser/pages.ts";
import { answer } from "../tests/browser/project_page.ts";
import { editorReady, paste, pressRun } from "../tests/browser/workshop_page.ts";
import { theTextbook } from "../tests/support/textbook.ts";
import {
  type Benchmark,
  median,
  race,
  requireSame,
  type Ticking,
  type Times,
} from "./benchmark.ts";
import { FlatSwarm, REACH, SPEED, startOf } from "./flat_swarm.ts";

const CROWD = 1_000;
const TICKS_A_ROUND = 20;
const TICKS_A_SECOND = 60;
const TEN_MINUTES = 600 * TICKS_A_SECOND;
const FRAME_MILLISECONDS = 1_000 / TICKS_A_SECOND;
const MEMORY_ALLOWANCE_MEGABYTES = 200;
const TICKS_BETWEEN_WEIGHINGS = 10 * TICKS_A_SECOND;
const PRESSES = 15;
const WATCHED_MILLISECONDS = 4_000;

const { compiler, modules } = await theTextbook();

/** Each side plays on through every round: a new run has new classes, which start unoptimised. */
function raceOn(subject: Ticking, baseline: Ticking): Times {
  return race(TICKS_A_ROUND, () => subject, () => baseline);
}

/** A swarm that runs as a learner's code does: compiled with its limits. */
function swarmOf(count: number): Ticking {
  const side = Math.round(Math.sqrt(count));
  return runOfCode(
    "Swarm",
    `
    class Gnat extends Sprite {
      override act(): void {
        this.turn(this.near(Gnat, ${REACH}).length);
        this.move(${SPEED});
      }
    }
    class Swarm extends Game {
      constructor(seed: number) {
        super(seed, ${side}, ${side});
        this.edges = "wrap";
        for (const [x, y, rotation] of ${JSON.stringify(startOf(count, side))}) {
          this.add(Object.assign(new Gnat(), { rotation }), x, y);
        }
      }
    }`,
  );
}

/** A floor of so many walls, 20 deep, with 100 jumpers that run about on its first 48 squares. */
function levelOf(walls: number): string {
  return `import { Jumper, ScrollingGame, Wall } from "heirloom";
    class Runner extends Jumper {
      private way = 1;
      override act(): void {
        super.act();
        if (!this.moveBy(this.way / 10, 0) || this.x > 48) this.way = this.x > 24 ? -1 : 1;
        if (this.isStanding && this.random.chance(0.05)) this.jump(4);
      }
    }
    export class Level extends ScrollingGame {
      constructor(seed: number) {
        super(seed, 500, 30);
        for (let at = 0; at < ${walls}; at++) this.add(new Wall(), Math.floor(at / 20), 10 + at % 20);
        for (let at = 0; at < 100; at++) this.add(new Runner(), at % 48, at % 9);
        this.camera.follow(this.all(Runner)[0]);
      }
    }`;
}

function runOfCode(className: string, code: string): Ticking {
  const { script } = compiler.compileGuest(workshopCode(code));
  const engine = new Engine(modules, evaluate<TracedGuest>(script));
  const spec = { world: OWN_GAME, seed: 1, ownWorld: { className } } as const;
  requireSame(engine.answer({ type: "start", spec }).failure, undefined);
  // All the ticks of a round are asked for at once, so that frames cost little. The engine breaks
  // off a long request, so the rest are asked for again.
  let [wanted, done] = [0, 0];
  return {
    tick(): void {
      if (++wanted % TICKS_A_ROUND !== 0) return;
      while (done < wanted) {
        done = engine.answer({ type: "advance", ticks: wanted - done }).report!.frame.tick;
      }
    },
  };
}

async function inTemplate<T>(
  name: string,
  measure: (page: Page) => Promise<T>,
  code?: string,
): Promise<T> {
  let result: T;
  await visit({ webgl: false }, async ({ page, open }) => {
    await open(`projects?new=${name}`);
    await answer(page, { name });
    await editorReady(page);
    if (code === undefined) await sceneReady(page);
    else await paste(page, code);
    await pressRun(page);
    await button(page, "Pause").waitFor();
    result = await measure(page);
  });
  return result!;
}

async function timePerTick(page: Page): Promise<number> {
  await page.waitForTimeout(WATCHED_MILLISECONDS / 2);
  const [before, start] = [await runOf(page), performance.now()];
  await page.waitForTimeout(WATCHED_MILLISECONDS);
  const elapsed = performance.now() - start;
  return elapsed / ((await runOf(page)).tick - before.tick);
}

/** From a key's going down until the next picture after the hero has moved. */
function timeOneKey(page: Page, key: string): Promise<number> {
  return page.evaluate(async (key) => {
    const { playback } = Reflect.get(document.querySelector(".stage-canvas")!, "scene");
    const place = (): number => playback.frame.actors[0].y;
    const [before, start] = [place(), performance.now()];
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    while (place() === before) await new Promise(requestAnimationFrame);
    const time = performance.now() - start;
    dispatchEvent(new KeyboardEvent("keyup", { key }));
    return time;
  }, key);
}

/** The compiler shares this heap and lets garbage pile up, so the garbage is collected first. */
function liveHeap(): number {
  Reflect.get(globalThis, "gc")();
  return Deno.memoryUsage().heapUsed;
}

/** What a run holds after ten minutes of a pointer that never rests. */
function megabytesAfterTenMinutes(): number {
  const { script } = compiler.compileGuest(workshopCode(`
    class Gnat extends Sprite {
      override act(): void { this.turnTowards(this.world.pointer, 3); this.move(${SPEED}); }
    }
    class Swarm extends Game {
      constructor(seed: number) {
        super(seed, 40, 30);
        for (let at = 0; at < ${CROWD}; at++) this.add(new Gnat(), at % 40, at / 40);
      }
    }`));
  const before = liveHeap();
  const engine = new Engine(modules, evaluate<TracedGuest>(script));
  engine.answer({
    type: "start",
    spec: { world: OWN_GAME, seed: 1, ownWorld: { className: "Swarm" } },
  });
  let most = 0;
  for (let tick = 0; tick < TEN_MINUTES; tick++) {
    const move = { type: "point", x: tick % 40, y: tick % 30 };
    const commands = [{ type: "play", move }] as const;
    requireSame(engine.answer({ type: "advance", ticks: 1, commands }).failure, undefined);
    if (tick % TICKS_BETWEEN_WEIGHINGS === 0) most = Math.max(most, liveHeap() - before);
  }
  return most / 1_000_000;
}

export const benchmarks: readonly Benchmark[] = [
  {
    name: "1,000 guarded sprites against a plain spatial hash",
    target: 3,
    measure: () => raceOn(swarmOf(CROWD), new FlatSwarm(CROWD)),
  },
  {
    name: "Ten times the sprites, at the same density",
    target: 15,
    measure: () => raceOn(swarmOf(10 * CROWD), swarmOf(CROWD)),
  },
  {
    name: "100 jumpers among 10,000 walls against 1,000",
    target: 1.5,
    measure: () => raceOn(runOfCode("Level", levelOf(10_000)), runOfCode("Level", levelOf(1_000))),
  },
  {
    name: "A tick of that level in the sandbox, against 1/60 s",
    target: 1.05,
    measure: async () => ({
      subject: await inTemplate("blank", timePerTick, levelOf(10_000)),
      baseline: FRAME_MILLISECONDS,
    }),
  },
  {
    name: "A tick of flock in the sandbox, against 1/60 s",
    target: 1.05,
    measure: async () => ({
      subject: await inTemplate("flock", timePerTick),
      baseline: FRAME_MILLISECONDS,
    }),
  },
  {
    name: "A tick of comets with a breakpoint that is not reached",
    target: 1.05,
    measure: async () => ({
      subject: await inTemplate("comets", async (page) => {
        await page.locator(".cm-content").press("ControlOrMeta+End");
        await page.keyboard.insertText("function unused(): void { console.log(1); }");
        await page.keyboard.press("F9");
        await page.locator(".cm-breakpoint").first().waitFor();
        await pressRun(page);
        return await timePerTick(page);
      }),
      baseline: FRAME_MILLISECONDS,
    }),
  },
  {
    name: "From a key to the screen, against a frame",
    target: 3,
    measure: () =>
      inTemplate("game", async (page) => {
        const times: number[] = [];
        for (let press = 0; press < PRESSES; press++) {
          await page.waitForTimeout(10 * FRAME_MILLISECONDS);
          times.push(await timeOneKey(page, press % 2 === 0 ? "ArrowUp" : "ArrowDown"));
        }
        return { subject: median(times), baseline: FRAME_MILLISECONDS };
      }),
  },
  {
    name: "The engine's heap over ten minutes of 1,000 sprites",
    target: 1,
    unit: "MB",
    measure: () => ({ subject: megabytesAfterTenMinutes(), baseline: MEMORY_ALLOWANCE_MEGABYTES }),
  },
];
