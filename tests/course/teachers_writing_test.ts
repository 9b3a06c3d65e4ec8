import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { rehearse } from "../../src/course/checking/rehearse.ts";
import { type Lesson, lessonCalled, predictionOf } from "../../src/course/lesson.ts";
import { optionFor } from "./stored_option.ts";
import { Mistake } from "../../src/course/mistake.ts";
import { readAssignment } from "../../src/course/reading/read_assignment.ts";
import { readExercise } from "../../src/course/reading/read_exercise.ts";
import { readLesson } from "../../src/course/reading/read_lesson.ts";
import type { Surroundings } from "../../src/course/reading/surroundings.ts";
import { EXAMPLE_EXERCISE } from "../marking/example_exercise.ts";
import { permittedTest } from "../support/permissions.ts";
import { theTextbook } from "../support/textbook.ts";

const block = (label: string, ...lines: string[]) => ["```" + label, ...lines, "```"].join("\n");
const scene = (...lines: string[]) => block("scene", "world: forest", "picture: Y..", ...lines);
const lessonWith = (...parts: string[]) => `# Title\n\n## Step\n\n${parts.join("\n\n")}\n`;
const led = (start: string, text: string) => text.replace(/^/gm, start);
const NOTE = block("notes", "SECRET");
const asking = (...lines: string[]) =>
  block("predict", ...lines, "  - { say: Other, why: W, right: true }");

/** Gives the lesson, and each warning after the text of the line that it names. */
function read(text: string) {
  const warnings: string[] = [];
  const lesson = readLesson(text, "my.md", {
    glossary: {},
    lessonCalled: (slug) => slug === "für" ? { slug, stepTitles: [] } : undefined,
    imageAt: (path) => `data:${path}`,
    warn: ({ line, message }) => warnings.push(`${text.split("\n")[line - 1]} → ${message}`),
  });
  return { lesson, warnings, step: lesson.steps[0] };
}

const forStudents = ({ summaryHtml, aimsHtml, steps }: Lesson) =>
  JSON.stringify([summaryHtml, aimsHtml, steps.map(({ title, blocks }) => [title, blocks])]);
const forTeacher = ({ notesHtml, steps }: Lesson) =>
  notesHtml + steps.map((step) => step.notesHtml).join("");

Deno.test("a note reaches only the teacher, wherever it stands and however it is headed", () => {
  const titles = ["Teacher notes", "Teachers’ Notes:", "**Teacher's notes**", "Notes for teachers"];
  for (
    const text of [
      lessonWith("1. SHOWN", led("   ", NOTE)),
      lessonWith("- SHOWN\n  - deeper\n" + led("    ", NOTE)),
      lessonWith("> SHOWN\n" + led("> ", NOTE)),
      lessonWith("SHOWN", led("    ", NOTE)),
      lessonWith("<details>SHOWN\n" + NOTE),
      lessonWith("SHOWN <!-- never closed", "<!-- nor this", NOTE),
      lessonWith("SHOWN", block("Note", "SECRET")),
      lessonWith("### Teacher's notes", "SECRET", scene(), "### More", "SHOWN"),
      lessonWith("SHOWN", "# Teacher's notes", "SECRET"),
      lessonWith("SHOWN", "## Teacher's notes", "First", "## Teacher's notes", "SECRET"),
      lessonWith("SHOWN", "## Teacher's notes", NOTE),
      `# Title\n\nSHOWN\n\n${NOTE}\n\n## Step`,
      `# Title\n\n- SHOWN\n\n${led("  ", NOTE)}\n\n## Step`,
      ...titles.map((title) => lessonWith("SHOWN", `## ${title}`, "SECRET")),
    ]
  ) {
    const { lesson } = read(text);
    assert(!forStudents(lesson).includes("SECRET"), text);
    assertStringIncludes(forStudents(lesson), "SHOWN", text);
    assertStringIncludes(forTeacher(lesson), "<p>SECRET</p>", text);
  }
  const twice = read(lessonWith("## Teacher's notes", "One", "## Teacher's notes", "Two"));
  assertEquals(twice.lesson.notesHtml, "<p>One</p>\n<p>Two</p>\n");
});

Deno.test("a question and its options are shown as typed", () => {
  for (
    const typed of ["Yellow #1 moves", "The # of Greens", "#1 moves", "1.0", "007", "1e3", "0x1F"]
      .concat("True", "null", "+5", ".50", "Red #2 and Red #3")
  ) {
    const { step } = read(
      lessonWith(
        asking(`question: ${typed}`, "options:", `  - say: ${typed}`, `    why: ${typed}`),
      ),
    );
    const { questionHtml, options: [{ text, whyHtml }] } = predictionOf(step)!;
    assertEquals([questionHtml, text, whyHtml], [typed, typed, typed]);
  }
  const { step, warnings } = read(
    lessonWith(
      asking("question: Where is", "  Yellow #1 next?", "options:", "  - { say: 1.0, why: W }"),
      block("scene", "world: forest # a comment", "follow: Red #4"),
    ).replace("right: true", "right: true, means: Red #4 is here"),
  );
  assertEquals(predictionOf(step)!.questionHtml, "Where is Yellow #1 next?");
  assertEquals([step.scene!.follow, warnings], [{ kind: "Red", id: 4 }, []]);
  assertEquals(optionFor(step, "1")?.text, "1.0", "an answer that version 1.0 stored still counts");
});

Deno.test("what would vanish or leak is warned of at its own line", () => {
  const option = (say: string) =>
    asking("question: Q", "options:", `  - say: ${say}`, "    why: W");
  const cases: [string, RegExp][] = [
    [block("scene", "world: lawn", "settings:", "  sun: 5", "  levle: 2"), /^ +levle.*"level"/],
    [scene("settings: { rules: { deathchance: 1 } }"), /^settings.*"deathChance"/],
    [scene("make:", "  - Red 1 0", "  - Red 2 0"), /^ +- Red 2 0 → "make" takes one/],
    [scene("members: true"), /^members.*without "diagram"/],
    ["One\ntwo [x](99-nowhere.md)", /^two.*no lesson "99-nowhere.md"/],
    ["- One\n- [x](#/lessons/nowhere/2)", /^- \[x\].*no lesson "nowhere"/],
    ["[a]: #/a\n[a]: #/b\n\n[a]\n\n![](cat.png)", /^!\[\].*what this image shows/],
    ["![A cat](my cat.png)", /^!\[A cat.*between < and >/],
    ["[Careful]: slippery", /^\[Careful.*is not shown/],
    ["| a |\n| - |\n| b |\n| `c || d` |", /^\| `c.*more cells/],
    ["```notes\nNever closed\n\n## Next", /^```notes.*never closed/],
    ["```ts\nnever();\n\n" + NOTE, /^```notes.*still open/],
    ["1. Ask\n" + led("   ", option("A")), /^ +```predict.*left out/],
    ["1. Watch\n" + led("   ", scene()), /^ +```scene.*does nothing here/],
    [option("Yes.  # the trap"), /the trap → .*taken for a comment/],
    [option("Yes # the trap"), /the trap → What follows # is shown/],
    [option("Red #1: it moves"), /it moves → .*taken for a comment/],
    [option("&& is false"), /is false → .*starts with &/],
    ["**Teacher's note:** go slowly", /go slowly → Students see this/],
    ["## Answers\n\nB", /^## Answers → Students see this/],
  ];
  for (const [text, expected] of cases) {
    const { warnings } = read(lessonWith(text));
    assertEquals(warnings.length, 1, `${text}\n${warnings.join("\n")}`);
    assertMatch(warnings[0], expected);
  }
  const { lesson } = read(
    lessonWith("1. Ask\n" + led("   ", option("A")), "<!-- a --> b <!-- c -->"),
  );
  assert(!forStudents(lesson).includes("right"));
  assertMatch(forStudents(lesson), /<p> ?b ?<\/p>/);
});

Deno.test("a solution that slips into a list reaches no student", () => {
  const slipped = "1. Think\n" + led("   ", block("ts solution", "SECRET"));
  const warned: number[] = [];
  const around: Surroundings = { warn: ({ line }) => warned.push(line) };
  const text = EXAMPLE_EXERCISE.replace("## Hints\n", `## Hints\n\n${slipped}\n`);
  const { hintsHtml } = readExercise(text, "a.md", around);
  assertEquals([hintsHtml[0], hintsHtml.join().includes("SECRET")], ["Think", false]);
  assertEquals(warned.map((line) => text.split("\n")[line - 1].trim()), ["```ts solution"]);
  const brief = lessonWith(slipped, block("ts starter main.ts", "// Begin"));
  assert(!JSON.stringify(readAssignment(brief, "a.md")).includes("SECRET"));
});

Deno.test("a lesson's address is readable in any script, and its former one still finds it", () => {
  const lessons = ["30-fu\u0308r alle.md", "Наследование.md", "継承.MD", "03-plain.md"]
    .map((file) => readLesson(lessonWith("Words"), file));
  assertEquals(lessons.map(({ slug }) => slug), [
    "30-für-alle",
    "наследование",
    "継承",
    "03-plain",
  ]);
  assertEquals(
    lessonCalled("30-f-r-alle", [readLesson(lessonWith(""), "30-für-alle.md")])?.slug,
    "30-für-alle",
  );
  const { step, warnings } = read(lessonWith("[a](Für.md) [b](f%C3%BCr.md)"));
  assertEquals([JSON.stringify(step.blocks).split("#/lessons/für").length, warnings], [3, []]);
});

Deno.test("a step needs no scene, and the next scene has the world of the last", () => {
  const question = asking("question: Q", "options:", "  - { say: A, why: W }");
  const { lesson } = read(lessonWith(scene(), "## Talk", question, "## On", block("scene")));
  assertEquals(lesson.steps.map((it) => it.scene?.spec.world), ["forest", undefined, "forest"]);
  assertEquals(rehearse(lesson.steps[1]), []);
  const claiming = read(lessonWith(question.replace("true", "true, means: Red is here")));
  assertMatch(rehearse(claiming.step)[0].message, /needs a scene/);
});

permittedTest("a mistake names its own line, not its block's", async () => {
  const { prepareLesson } = await import("../../src/course/checking/prepare.ts");
  const apparatus = await theTextbook();
  const firstMistakeIn = (text: string) => {
    try {
      const { steps } = prepareLesson(read(text).lesson, apparatus.compiler, apparatus.textbook);
      return rehearse(steps[0], apparatus)[0];
    } catch (error) {
      return error as Mistake;
    }
  };
  const xray = (...lines: string[]) => scene("follow: Yellow", "run: 1", "xray: calls", ...lines);
  const thrower = [
    "class A extends Red {",
    "  override act(): void {",
    `    throw new Error("x"); // ←`,
  ];
  for (
    const text of [
      "One\ntwo\n[a](nowhere) ←",
      "- One\n- [a](#nothing) ←",
      "One\n![A cat](https://example.org/cat.png) ←",
      block("notes", "One", "", "two", "[a](nowhere) ←"),
      block("quote", "Red", "Red.nothing", "Blue").replace("Red.nothing", "Red.nothing ←"),
      xray("at: Red.nothing # ←"),
      xray("at: Red.act # ←"),
      xray("hide:", "  - Red.act", "  - Nobody # ←"),
      xray("only:", "  - act", "  - nothing # ←"),
      scene("without: Red # ←"),
      scene("highlight:", "  - Yellow", "  - Red # ←"),
      scene("place:", "  - Red 1 0", "  - Red 0 0 # ←", "  - Red 2 0"),
      scene("run: 1", "make: Red 0 0 # ←"),
      scene("make: Red 1 0", "call: Yellow.nothing() # ←"),
      scene("change: { from: a, to: b } # ←"),
      block("scene", "world: forest", "picture: Q.. # ←"),
      block("scene", "world: lawn", "place: Slinger 1 1", "settings: { level: 99 } # ←"),
      block("scene", "world: shadowlife", "place:", "  - Tree 0 0", "  - Tre 64 0 # ←"),
      block("scene", "run: 1", "game: Nothing # ←"),
      `${block("ts run", ...thrower, "  }", "}")}\n\n${scene("place: A 2 0", "run: 1")}`,
    ].map((part) => lessonWith(part))
  ) {
    const { line, message } = firstMistakeIn(text);
    assertStringIncludes(text.split("\n")[line - 1], "←", `${text}\n${line}: ${message}`);
  }
});

Deno.test("a claims block with no claim gets a warning", () => {
  const warningsOf = (...lines: string[]) =>
    read(lessonWith(block("ts run", "console.log(1);"), block("claims", ...lines))).warnings;
  assertMatch(warningsOf("expect:").join(), /^expect: → .*checks nothing/);
  assertMatch(warningsOf().join(), /checks nothing/);
  assertEquals(warningsOf("expect: it prints 1"), []);
});
