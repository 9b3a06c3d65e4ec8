import { assertEquals, assertStringIncludes } from "@std/assert";
import { workshopCode } from "../../src/compiler/code.ts";
import { Engine } from "../../src/runs/engine.ts";
import { worldFromText } from "../../src/formats/world_file.ts";
import { MAX_SHOWN_LINES } from "../../src/runs/transcript.ts";
import { evaluate, type TracedGuest } from "../../src/compiler/traced_modules.ts";
import { ROOT } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";
import { theTextbook } from "../support/textbook.ts";

/** The body starts on line 3. */
const acting = (body: string, after = "") =>
  `class Mine extends Shambler {\noverride act(): void {\n${body}\n}\n${after}}`;

async function play(source: string) {
  const { compiler, modules } = await theTextbook();
  assertEquals(compiler.check(workshopCode(source)), []);
  const engine = new Engine(
    modules,
    evaluate<TracedGuest>(compiler.compileGuest(workshopCode(source)).script),
  );
  const cast = [{ kind: "Mine", x: 8, y: 2 }];
  let reply = engine.answer({
    type: "start",
    spec: { world: "lawn", seed: 1, settings: { practice: true }, cast },
  });
  for (let tick = 0; tick < 20 && !reply.failure; tick++) {
    const next = engine.answer({ type: "advance", ticks: 1 });
    reply = { ...next, printed: next.printed ?? reply.printed };
  }
  return reply;
}

const MISTAKES: Record<string, [source: string, line: number, says: string]> = {
  "an endless loop": [acting("super.act();\nwhile (true) {}"), 4, "endless loop"],
  "an endless loop that is caught": [acting("try {\nfor (;;);\n} catch {}"), 4, "endless loop"],
  "one that finally returns": [
    acting("try {\nfor (;;);\n} finally { return; }"),
    4,
    "endless loop",
  ],
  "endless recursion": [acting("this.act();"), 3, "without end"],
  "recursion in a plain function": [
    `function f(): void {\nf();\n}\n${acting("f();")}`,
    2,
    "without end",
  ],
  "a throw": [acting("super.act();\nthrow new Error('Boom');"), 4, "Boom"],
  "a field's first value": [acting("", "ticks = this.world.ticks;"), 5, "undefined"],
  "a refusal by the world": [acting("this.world.add(new Mine(), 1, 9);"), 3, "lanes are 0 to 4"],
  "runaway spawning": [
    acting("this.world.add(new Mine(), 8, 2);\nsuper.act();"),
    3,
    "More than 100 actors were added in one tick",
  ],
  "steady spawning": [
    acting("for (let n = 0; n < 90; n++) this.world.add(new Shambler(), 8, 2);"),
    3,
    "1,000 actors",
  ],
};

for (const [name, [source, line, says]] of Object.entries(MISTAKES)) {
  permittedTest(`${name} ends the run, with the learner's line`, async () => {
    const { failure } = await play(source);
    assertEquals([failure?.line, failure?.isFatal], [line, true]);
    assertStringIncludes(failure!.message, says);
  });
}

permittedTest("guarded code means what it meant, and only its latest output is kept", async () => {
  const { failure, printed } = await play(acting(
    `
    let sum = 0
    outer: for (const a of [1, 2, 3]) for (const b of [1, 2]) { if (b > a) continue outer; sum += b }
    if (sum > 0) sum *= 2; else sum = -1
    do sum++; while (sum < 16)
    try { throw 1 } catch { sum += 100 } finally { sum += 1000 }
    switch (sum) { case 1116: for (let line = 0; line < 1999; line++) console.log(sum, this.twice(2)) }`,
    "twice = (n: number) => n * 2 * this.y;",
  ));
  assertEquals(failure, undefined);
  assertEquals(printed, [
    "[Earlier lines are left out. Rewind to see them.]",
    ...new Array(MAX_SHOWN_LINES).fill("1116 8"),
  ]);
});

permittedTest("an actor is logged by its name", async () => {
  const { printed } = await play(
    acting(`console.log([1, "a", this], { lane: this.y, all: [1] });`),
  );
  assertEquals(printed?.at(-1), `[ 1, "a", Mine #1 ] { lane: 2, all: [ 1 ] }`);
});

permittedTest(
  "a run with a learner's class is stopped when our own classes overfill it",
  async () => {
    const { compiler, modules } = await theTextbook();
    const guest = compiler.compileGuest(workshopCode("class Mine extends Pool {}")).script;
    const engine = new Engine(modules, evaluate<TracedGuest>(guest));
    const rows = worldFromText(Deno.readTextFileSync(`${ROOT}assets/worlds/runaway.csv`));
    let reply = engine.answer({
      type: "start",
      spec: { world: "shadowlife", seed: 0, settings: { rows } },
    });
    while (reply.report?.frame.isOver === false) {
      reply = engine.answer({
        type: "advance",
        ticks: 1,
      });
    }
    assertStringIncludes(reply.failure!.message, "more than 20,000 actors");
  },
);
