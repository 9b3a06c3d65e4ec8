import { assert, assertEquals, assertMatch } from "@std/assert";
import type { Verdict } from "../../src/course/exercise.ts";
import { fitsChance } from "../../src/marking/examiner/statistics.ts";
import { rulesOf } from "../../src/marking/examiner/syllabus.ts";
import { testStages } from "./stages.ts";
import { permittedTest } from "../support/permissions.ts";
import { sampleOf } from "../support/sample.ts";
import { theTextbook } from "../support/textbook.ts";
import { candidateOf, compiled, solution, violationOf } from "./assignment_gear.ts";
import { testBrokenRules } from "./broken_rules.ts";

async function taskFor(world: string) {
  const { ownAssignments } = await import("../../src/build/course/site_assignments.ts");
  const { processMarker } = await import("../../src/build/course/process_marker.ts");
  const { Adviser } = await import("../../src/compiler/advice/adviser.ts");
  const { AssignmentTask } = await import("../../src/marking/assignment_task.ts");
  const { compiler, script } = await theTextbook();
  const mistakes: string[] = [];
  const assignment = ownAssignments(compiler, mistakes).find((it) => it.world === world)!;
  assertEquals(mistakes, []);
  const marker = await processMarker(
    script,
    (...order) => Promise.resolve(new Adviser(compiler).compile(...order)),
  );
  return { assignment, task: new AssignmentTask(assignment, marker) };
}

function failuresIn({ problem, checks }: Verdict, group?: string): string[] {
  const failed = checks.filter((it) => !it.passed && it.group === (group ?? it.group));
  return problem ? [problem] : failed.map(({ title, feedback }) => `${title}: ${feedback}`);
}

for (
  const [world, good, other] of [["forest", "inherited", "flat"], [
    "shadowlife",
    "dispatched",
    "flat",
  ], ["lawn", "inherited", "central"]]
) {
  permittedTest(
    `${world}: two designs behave rightly, one is good, and the starter fails every stage`,
    async () => {
      const { assignment, task } = await taskFor(world);
      assertEquals(failuresIn(await task.mark(solution(`${world}_${good}`))), []);
      const poor = await task.mark(solution(`${world}_${other}`));
      assertEquals(failuresIn(poor, "behaviour"), []);
      assertMatch(
        failuresIn(poor, "design").join(),
        /line \d+: What is.*line \d+: Any code can change/,
      );
      const { problem, checks } = await task.mark(assignment.starter);
      const stages = (all: Verdict["checks"]) => new Set(all.map(({ stage }) => stage));
      assertEquals([problem, stages(checks.filter(({ passed }) => !passed))], [
        undefined,
        stages(checks),
      ]);
      const named = assignment.stages.flatMap(({ named }) => named.map(({ name }) => name));
      assertEquals(Object.keys(rulesOf(world)).filter((name) => !named.includes(name)), []);
    },
  );
}

testBrokenRules((all) => sampleOf(all, 4));

permittedTest(
  "a fault is shown in the smallest world, at its first tick, with the actor to blame",
  async () => {
    const shadow = await candidateOf(
      solution("shadowlife_flat", 'slip = ""', 'slip = "signs SignDown"'),
    );
    const { words, evidence } = violationOf(shadow, "shadowlife", "together")!;
    assertEquals(evidence!.setup.cast.length, 2);
    assertMatch(words, /should be at .* It had just met a SignDown/);
    const forest = await candidateOf(
      solution("forest_inherited", "CALM_GOES = 5", "CALM_GOES = 1"),
    );
    const { setup, rightRun, culprit } = violationOf(forest, "forest", "together")!.evidence!;
    assertEquals([setup.cast.length, setup.cast[culprit! - 1].kind], [1, "Red"]);
    assertEquals(rightRun.at(-1)!.length, 1);
  },
);

permittedTest("a fault that an earlier rule explains says so, and no other does", async () => {
  const wordsOf = async (slip: string, rule: string) =>
    violationOf(
      await candidateOf(solution("shadowlife_flat", 'slip = ""', `slip = "${slip}"`)),
      "shadowlife",
      rule,
    )!.words;
  assertMatch(
    await wordsOf("thief-tree turns", "thief-hoard"),
    /^An earlier rule.*“A thief with empty hands/,
  );
  assertMatch(await wordsOf("thief-tree turns", "thief-tree"), /^In the world/);
  assertMatch(
    await wordsOf("thief-gatherer right", "gatherers-first"),
    /^An earlier rule.*any gatherer/,
  );
});

permittedTest("a kept design must have every kind", async () => {
  const { task } = await taskFor("shadowlife");
  const { "design.json": design, ...code } = solution("shadowlife_dispatched");
  const feedbackOn = async (files: Record<string, string>) =>
    (await task.checkStage(1, files))[1].feedback!;
  assertMatch(await feedbackOn(code), /no design/);
  assertMatch(await feedbackOn({ ...code, "design.json": "{" }), /no design/);
  assertMatch(
    await feedbackOn({ ...code, "design.json": design.replace(/Pool|Pad/g, "My$&") }),
    /lacks `Pad`, `Pool`\./,
  );
});

permittedTest("a write-up is told of every class that it leaves out", async () => {
  const candidate = await candidateOf({ ...solution("lawn_inherited"), "README.md": "" });
  assertMatch(violationOf(candidate, "lawn", "write-up")!.words, /`Slinger`, `Stump`, `/);
});

permittedTest("our own classes are not given, and an endless loop is named", async () => {
  const { task } = await taskFor("forest");
  const borrowed = await task.checkStage(1, {
    "a.ts": `import { Forest as Ours } from "heirloom"; export class Forest extends Ours {}`,
  });
  assertMatch(borrowed[1].feedback!, /`Forest` from "heirloom" is not given/);
  const looping = await task.checkStage(
    2,
    solution("forest_inherited", "    this.move();", "    for (;;) this.turn(1);"),
  );
  assertMatch(looping[0].feedback!, /creature.ts, line \d+: This ran for too long/);
});

permittedTest("design advice points at lines", async () => {
  const { critique } = await compiled({
    "a.ts":
      `class Pet { protected joy = 0; cheer(): void { this.joy += 1; console.log(this.joy); } }
      class Cat extends Pet { override cheer(): void { this.joy += 1; console.log(this.joy); console.log("purr"); }
        nap(hours: number): void { for (let hour = 0; hour < hours; hour++) this.joy += hour; } }
      class Dog extends Pet { tricks = 0;
        doze(long: number): void { for (let at = 0; at < long; at++) this.joy += at; }
        greet(other: unknown): void { if (other instanceof Cat) this.joy -= 7;
          else if (other instanceof Dog) this.joy++; else if (other instanceof Pet) this.joy--; } }`,
  });
  assertEquals(
    Object.fromEntries(
      Object.entries(critique!).map(([point, all]) => [
        point,
        all.map(({ line }) => line),
      ]),
    ),
    {
      "shared-movement": [1],
      "builds-on-super": [2],
      "no-copies": [5],
      "no-type-tests": [6],
      "named-numbers": [6],
      "private-fields": [4],
    },
  );
});

permittedTest("tests must pass, assert something and reach every class", async () => {
  const { task } = await taskFor("forest");
  for (
    const [from, to, says] of [
      ['"RYGB"', '"RYGG"', /each kind has its letter” fails/],
      [", new Blue()]", ", new Red()]", /fails/],
      [
        "export class Blue",
        "export class Grey extends Green {}\nexport class Blue",
        /reaches `Grey`/,
      ],
    ] as const
  ) {
    assertMatch(
      failuresIn({
        passed: false,
        checks: await task.checkStage(8, solution("forest_inherited", from, to)),
      }).join(),
      says,
    );
  }
});

permittedTest("a test that never ends costs the marks for tests, and not the grade", async () => {
  const { task } = await taskFor("shadowlife");
  const endless = solution(
    "shadowlife_dispatched",
    "while (!world.isOver)",
    "while (world.ticks >= 0)",
  );
  const checks = await task.checkStage(9, endless);
  assertMatch(failuresIn({ passed: false, checks }).join(), /^Your own tests pass: .*endless loop/);
});

testStages((all) => all.slice(0, 2));

permittedTest(
  "tests that assert nothing worth asserting are told of a break that they miss",
  async () => {
    const { task } = await taskFor("forest");
    const files = solution("forest_inherited");
    const failuresWith = async (assertion: string) => {
      const tests = files["forest_test.ts"].replaceAll("assertEquals(", "pretend(") +
        `function pretend(..._: unknown[]): void { ${assertion} }`;
      return failuresIn({
        passed: false,
        checks: await task.checkStage(8, { ...files, "forest_test.ts": tests }),
      }).join();
    };
    assertMatch(await failuresWith(""), /No test asserts anything/);
    assertMatch(
      await failuresWith("assertEquals(1, 1);"),
      /^Your tests notice.* noticed 0\..*line \d+: the tests still pass if/,
    );
  },
);

permittedTest("the right run beside a Blue that bumps wrongly shows the bump", async () => {
  for (const wrong of ["other.become(new Blue());", "other.remove();"]) {
    const forest = await candidateOf(
      solution("forest_inherited", "other.become(other.successor());", wrong),
    );
    const { rightRun } = violationOf(forest, "forest", "blue-bumps")!.evidence!;
    assertEquals(rightRun.map((all) => all.map(({ kind }) => kind)), [["Blue", "Red"], [
      "Blue",
      "Yellow",
    ]]);
  }
});

permittedTest("a renamed copy is noticed, and two designs of one world are not alike", async () => {
  const { resemblancesAmong } = await import("../../src/marking/resemblance.ts");
  const { readLibrary } = await import("../../src/build/bundling/library.ts");
  const { submission } = await import("./class_work.ts");
  const ours = readLibrary();
  const changed = (files: Record<string, string>) =>
    Object.fromEntries(
      Object.entries(files).map((
        [path, code],
      ) => [path, `// Mine\n${code.replace(/calm|move/g, "my$&")}`]),
    );
  const projects = {
    ann: solution("forest_inherited"),
    bo: changed(solution("forest_inherited")),
    cy: solution("forest_flat"),
    di: changed(
      Object.fromEntries(
        Object.entries(ours).filter(([path]) => path.startsWith("worlds/forest/")),
      ),
    ),
  };
  const all = Object.entries(projects).map(([student, source]) => submission({ student, source }));
  assertEquals(
    resemblancesAmong(all, [{ id: "a", starter: {} }], ours).map(({ words }) =>
      words.replace(/.*project of (\w+) is also in/, "$1:")
    ),
    ["ann: the project of bo.", "bo: the project of ann.", "di: Heirloom's public source."],
  );
});

Deno.test("a fair count fails a test of chance less than once in four million", () => {
  for (const [tries, chance] of [[130, 1 / 4], [300, 1 / 12], [2_000, 1 / 4], [8_000, 3 / 4]]) {
    let [logOfChance, risk] = [tries * Math.log(1 - chance), 0];
    for (let hits = 0; hits <= tries; hits++) {
      if (!fitsChance(hits, tries, chance)) risk += Math.exp(logOfChance);
      logOfChance += Math.log((tries - hits) / (hits + 1) * chance / (1 - chance));
    }
    assert(risk > 0 && risk < 1 / 4_000_000, `${tries}: ${risk}`);
  }
});
