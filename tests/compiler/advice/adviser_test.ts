import { assert, assertEquals, assertRejects, assertStringIncludes } from "@std/assert";
import { MAX_SOURCE_CHARACTERS } from "../../../src/compiler/advice/diagnostic.ts";
import { WORKSHOP_FILE, workshopCode } from "../../../src/compiler/code.ts";
import { permittedTest } from "../../support/permissions.ts";
import { theTextbook } from "../../support/textbook.ts";
import { theGear } from "../../marking/marking_gear.ts";

const inRed = (member: string) => `class Mine extends Red {\n  ${member}\n}`;

const ERRORS: [source: string, advice: string][] = [
  [inRed("constructor() {}"), "must call `super(…)`"],
  [inRed("act(): void {}"), "`Red` has this member already"],
  [inRed("override akt(): void {}"), "`Red` has none"],
  [inRed("override bumpinto(): void {}"), "`Red` has none. Did you mean `bumpInto`?"],
  [inRed("peek(): number { return this.calmGoes; }"), "only code inside `Red`"],
  [inRed("private ready = true;"), "A private member's name cannot be used again"],
  [inRed("override act(times: number): void {}"), "the same types as `Red.act`"],
  [inRed("override letter(): string { return 'M'; }"), "Write `get letter()`"],
  [inRed("hop(): void { step(); }"), "Write `this.step`"],
  [inRed("public void act() { super.act(); }"), "`act(): void`"],
  [
    inRed("protected boolean canEnter(int x, int y) { return true; }"),
    "canEnter(x: number, y: number): boolean",
  ],
  [inRed("private int count = 0;"), "`private count: number`"],
  [inRed("public Mine(int size) { super(); }"), "`constructor(size: number)`"],
  [inRed("@Override\n  act(): void {}"), "the word `override`"],
  [inRed("say(): void { System.out.println(1); }"), "`console.log(…)`"],
  [inRed("count(): void {\n for (int i = 0; i < 3; i++) {} }"), "`for (let i = …)`"],
  ["public class Mine extends Red {}", "write `class Mine`"],
  ["class Mine extends Creature {}", "`Mine` inherits abstract members"],
  ["new Creature();", "An abstract class is unfinished"],
  [`import "./core/actor.ts";`, "There is no file `core/actor.ts`"],
  [`import "npm:left-pad";`, `Nothing but "heirloom"`],
  [`import("file:///answers.ts");`, `Nothing but "heirloom"`],
  [inRed("async wait() {}"), "A tick cannot wait"],
  ["// @ts-nocheck\nconst x: number = 'a';", "hides a mistake"],
  ["const $guard = 1;", "are Heirloom's"],
  [" ".repeat(MAX_SOURCE_CHARACTERS + 1), "at most 50,000 characters"],
];

const WARNINGS: [source: string, advice: string][] = [
  ["class Mine extends Red {}\nconst it: Mine = new Red();", "A `Red` is not a `Mine`"],
  ["const it: Creature = new Blue();\nconst red = it as Red;", "ClassCastException"],
  ["class Mine extends Tree { protected override fruit = 9; }", "a second field"],
  ["class A { static n = 1; }\nclass B extends A { static override n = 2; }", "never overridden"],
  [inRed("protected override bumpInto(): void {}"), "different number of parameters"],
  [inRed("protected override bumpInto(other: Blue): void {}"), "narrower parameter"],
  ["class Mine extends Sign {}", "inherits a constructor that takes arguments"],
  [inRed("width = this.world.width;"), "Override `onAdded`"],
  [inRed("override act() { Date.now(); }"), "A rewind cannot repeat the clock"],
  [inRed("n = 0; override get looks() { this.n++; return super.looks; }"), "should change nothing"],
];

for (const [severity, cases] of [["error", ERRORS], ["warning", WARNINGS]] as const) {
  permittedTest(`each usual ${severity} is explained in plain words`, async () => {
    const { adviser } = await theGear();
    for (const [source, advice] of cases) {
      const { diagnostics, compiled } = adviser.compile(workshopCode(source));
      assertStringIncludes(diagnostics.map((it) => it.advice).join("\n"), advice, source.trim());
      assertEquals([diagnostics[0].severity, compiled !== undefined], [
        severity,
        severity === "warning",
      ]);
    }
  });
}

permittedTest(
  "an explanation stands beside the compiler's own words, at the right line",
  async () => {
    const [{ line, message }] = (await theGear()).adviser.review(
      workshopCode(inRed("act(): void {}")),
    );
    assertEquals(line, 2);
    assertStringIncludes(message!, "must have an 'override' modifier");
  },
);

permittedTest(
  "completion offers inherited members and our classes, but nothing private",
  async () => {
    const { adviser } = await theGear();
    const namesAt = (source: string) =>
      adviser.suggest(workshopCode(source.replace("|", "")), source.indexOf("|"), WORKSHOP_FILE)
        .map(({ name }) => name);
    const members = namesAt(inRed("hop() { this.| }"));
    assert(members.includes("step") && !members.includes("calmGoes"));
    const classes = namesAt("class Mine extends Sl|");
    assert(classes.includes("Slinger") && !classes.includes("Float32Array"));
  },
);

permittedTest("hover and the way to the source both lead to the parent's version", async () => {
  const { adviser } = await theGear();
  const { textbook } = await theTextbook();
  const source = inRed("protected override move(): void { super.move(); }");
  assertStringIncludes(
    adviser.describe(workshopCode(source), source.lastIndexOf("move"), WORKSHOP_FILE)!.doc,
    "Wanders",
  );
  const spanAt = (word: string) =>
    adviser.findSource(workshopCode(source), source.indexOf(word) + 1, WORKSHOP_FILE);
  assertEquals(spanAt("move"), textbook.member("Creature.move")!.span);
  assertEquals(spanAt("Red"), textbook.classNamed("Red")!.span);
  assertEquals(spanAt("Mine"), textbook.classNamed("Red")!.span);
});

permittedTest("every override on offer compiles as it is inserted", async () => {
  const { adviser } = await theGear();
  for (const parent of ["Red", "Thief", "Tree", "Slinger", "Potlid", "Seed"]) {
    const { members } = adviser.listOverrides(
      workshopCode(`class Mine extends ${parent} {}`),
      0,
      WORKSHOP_FILE,
    )!;
    assert(members.length > 3);
    const body = members.flatMap(({ lines }) => lines).join("\n");
    assertEquals(adviser.review(workshopCode(`class Mine extends ${parent} {\n${body}\n}`)), []);
  }
});

permittedTest("the list of overrides starts with what must be written", async () => {
  const source = "class Mine extends Creature { override successor() { return new Red(); } }";
  const { members } = (await theGear()).adviser.listOverrides(
    workshopCode(source),
    0,
    WORKSHOP_FILE,
  )!;
  assertEquals(members[0].signature, "get letter(): string");
  assert(!members.some(({ signature }) => /successor|pickNewHeading|join/.test(signature)));
});

permittedTest(
  "a compiler that is given too much is replaced, and answers the next question",
  async () => {
    const { processCompiler } = await import("../../../src/build/course/process_marker.ts");
    const compile = await processCompiler();
    await assertRejects(() => compile(workshopCode("(".repeat(40_000))), Error, "The compiler");
    assertEquals((await compile(workshopCode(inRed("")))).compiled?.placeable, ["Mine"]);
  },
);
