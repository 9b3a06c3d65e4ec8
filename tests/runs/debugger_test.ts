import { assert, assertEquals } from "@std/assert";
import { showingsOf } from "../../src/app/editor/panels/showings.ts";
import { type Code, workshopCode } from "../../src/compiler/code.ts";
import { Random } from "../../src/core/random.ts";
import type { Stop } from "../../src/runs/messages.ts";
import type { Breakpoints } from "../../src/xray/breakpoints.ts";
import { type Goal, MAX_DEPTH, MAX_STEPS } from "../../src/xray/stepper.ts";
import { permittedTest } from "../support/permissions.ts";
import { compileProject } from "../support/projects.ts";

async function stepping(text: string, lines: number[] = []) {
  const { newEngine } = await compileProject({ files: { "main.ts": text } }, { hasSteps: true });
  const breakpoints: Breakpoints = lines.length > 0 ? { "main.ts": lines } : {};
  const ask = (goal?: Goal) =>
    newEngine().answer({
      type: "program",
      isPatient: true,
      stepping: { goal, breakpoints, hiddenFields: [] },
    });
  return {
    itinerary: ask().itinerary!,
    stopAt: (step: number, depth?: number) => ask({ step, depth }).stop!,
  };
}

function localsAt({ heap }: Stop): string {
  return heap.scopes.at(-1)!.bindings.map(({ name, value }) => `${name}=${value.text}`).join(" ");
}

permittedTest("a captured variable shows, and so does a #field", async () => {
  const { itinerary, stopAt } = await stepping(
    `function counter(unused: number) {
      let total = 10;
      return (by: number) => {
        total += by;
        return total;
      };
    }
    counter(0)(5);
    class Safe { #code = 42;
      open = () => this.#code; }
    new Safe().open();`,
    [4, 5, 10],
  );
  const stops = itinerary.breaks.map((step) => stopAt(step));
  assertEquals(stops.map(localsAt), ["total=10 by=5", "total=15 by=5", "this=a Safe"]);
  assertEquals(stops[2].heap.objects[0].bindings[0], { name: "#code", value: { text: "42" } });
});

permittedTest("over and out stop where a walk of single steps first gets back", async () => {
  const { itinerary, stopAt } = await stepping(`
    function fib(n: number): number {
      if (n < 2) return n;
      return fib(n - 1) + fib(n - 2);
    }
    async function slow(n: number) { await null; return fib(n); }
    function* twice() { yield fib(1); yield 2; }
    console.log([...twice()].map((n) => n + 1), await Promise.all([slow(2), slow(1)]));`);
  const all = Array.from({ length: itinerary.steps }, (_, step) => stopAt(step));
  assertEquals([all.at(-1)!.kind, all.at(-1)!.depth, Math.max(...all.map((it) => it.depth))], [
    "end",
    0,
    3,
  ]);
  for (const { step, depth } of all.slice(0, -1)) {
    for (const most of [depth, depth - 1]) {
      const expected = all.find((it) => it.step > step && it.depth <= most) ?? all.at(-1)!;
      assertEquals(stopAt(step + 1, most).step, expected.step);
    }
  }
});

permittedTest("endless calls open, and a late breakpoint is found", async () => {
  const endless = await stepping(`class A { f(): number { return this.f(); } } new A().f();`);
  assertEquals([endless.itinerary.cut, endless.stopAt(Infinity).depth], ["too deep", MAX_DEPTH]);
  const late = await stepping(`let n = 0; while (n < ${MAX_STEPS * 2}) n++;\nconsole.log(n);`, [2]);
  assertEquals(localsAt(late.stopAt(late.itinerary.breaks[0])), `n=${MAX_STEPS * 2}`);
});

const WANDERER = `class Wanderer extends Red {
  LEFT = 3;
  override act(): void {
    const luck = Math.floor(Math.random() * 4) + this.random.between(0, 2);
    if (luck > 2) this.turn(luck);
    else this.LEFT--;
    console.log(this.world.ticks, luck, this.LEFT);
    super.act();
  }
  override get letter(): string {
    return this.LEFT > 0 ? "W" : "w";
  }
}`;
const WORLDS: Record<string, Code> = {
  "plain fields": workshopCode(WANDERER.replaceAll("LEFT", "left")),
  "#fields": workshopCode(WANDERER.replaceAll("LEFT", "#left")),
  "a variable outside": workshopCode(
    WANDERER.replace("LEFT = 3;", "").replaceAll("this.LEFT", "left") + "\nlet left = 3;",
  ),
};

for (const [name, code] of Object.entries(WORLDS)) {
  permittedTest(
    `debugging never changes a run, and shows what really happened: ${name}`,
    async () => {
      const { compiled, hierarchy, newEngine } = await compileProject(code);
      const stepped = await compileProject(code, { hasSteps: true });
      const random = new Random(3);
      let stops = 0;
      for (let seed = 1; seed <= 4; seed++) {
        const spec = { ...showingsOf(compiled, hierarchy, "forest")[0].spec!, seed };
        const [undisturbed, debugged, walker] = [newEngine(), newEngine(), stepped.newEngine()];
        for (const engine of [undisturbed, debugged]) engine.answer({ type: "start", spec });
        let printed: readonly string[] = [];
        for (let tick = 0; tick < 70; tick++) {
          const lines = [1, 3, 5, 6, 7, 8].filter(() => random.next() < 0.05);
          const breakpoints = { "workshop.ts": lines };
          const { passed, ...reply } = debugged.answer({ type: "advance", ticks: 1, breakpoints });
          const { passed: _, ...expected } = undisturbed.answer({ type: "advance", ticks: 1 });
          assertEquals(reply, expected);
          const before = printed.length;
          printed = reply.printed ?? printed;
          if (lines.includes(7)) assert(passed);
          if (passed === undefined) continue;
          const ask = (goal?: Goal) =>
            walker.answer({
              type: "moment",
              spec,
              passed,
              stepping: { goal, breakpoints, hiddenFields: [] },
            });
          const { breaks, steps } = ask().itinerary!;
          assert(lines.includes(ask({ step: breaks[0] }).stop!.line));
          ask({ step: Math.floor(random.next() * steps) });
          assertEquals(ask({ step: steps - 1 }).stop!.printed, printed.slice(before));
          stops++;
        }
        const rewound = debugged.answer({ type: "seek", tick: 55 }).report!.frame.actors;
        const fresh = newEngine();
        fresh.answer({ type: "start", spec });
        assertEquals(rewound, fresh.answer({ type: "seek", tick: 55 }).report!.frame.actors);
      }
      assert(stops > 20, `${stops}`);
    },
  );
}
