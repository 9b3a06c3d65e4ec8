import { assert, assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { rehearse } from "../../src/course/checking/rehearse.ts";
import { optionFor } from "./stored_option.ts";
import { Mistake } from "../../src/course/mistake.ts";
import { readLesson } from "../../src/course/reading/read_lesson.ts";
import { inTempFolder } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";
import { seeded } from "../support/properties.ts";
import { theTextbook } from "../support/textbook.ts";
import { LESSON_TEXTS } from "./lesson_texts.ts";

const GLOSSARY = { lookup: { title: "Lookup", html: "" } };
const block = (label: string, ...lines: string[]) => ["```" + label, ...lines, "```"].join("\n");
/** The step's own text starts on line 5. */
const lessonWith = (...parts: string[]) => `# Title\n\n## Step\n\n${parts.join("\n\n")}\n`;
const scene = (...lines: string[]) => block("scene", "world: forest", "picture: Y..", ...lines);
const read = (text: string) => readLesson(text, "my.md", { glossary: GLOSSARY });
const mistakeIn = (text: string) => assertThrows(() => read(text), Mistake).in("my.md");
const predict = (first: string, second: string) =>
  block(
    "predict",
    "question: Q",
    "options:",
    "  - say: A",
    "    why: W",
    `    ${first}`,
    "  - say: B",
    "    why: W",
    `    ${second}`,
  );

Deno.test("a mistake in the form of a lesson names its file, line and cause", () => {
  const cases: [string, RegExp][] = [
    ["Hello", /^my.md:1: A lesson starts with its title/],
    ["# Title", /^my.md:1: A lesson needs a step/],
    [
      lessonWith(scene("folow: Red")),
      /^my.md:8: "folow" is not one of .*The nearest is "follow"\.$/,
    ],
    [lessonWith(scene("run: many")), /^my.md:8: "run" needs a whole number/],
    [lessonWith(scene("seed: 1", "at: a: b")), /^my.md:9: This is not valid YAML/],
    [lessonWith(scene("place: Red here")), /^my.md:8: "place" needs a class, x and y/],
    [lessonWith(block("scene", "world: garden")), /^my.md:6: "world" needs one of forest/],
    [lessonWith(scene(), block("sceen")), /^my.md:10: There is no "sceen" block/],
    [
      lessonWith(scene(), "[a](../docs/glossary.md#nothing)"),
      /^my.md:10: The glossary has no "nothing"/,
    ],
    [
      lessonWith(predict("right: false", "right: true"), scene()),
      /^my.md:13: "right" needs "means"/,
    ],
    [
      lessonWith(predict("right: false", "right: false"), scene()),
      /^my.md:7: "options" needs exactly one/,
    ],
    [lessonWith(scene()) + "x".repeat(200_000), /^my.md:1: .*200,000 characters/],
  ];
  for (const [text, expected] of cases) assertMatch(mistakeIn(text), expected);
});

Deno.test("a mistake is placed at its own line, though its name or text also stands earlier", () => {
  const cases: [string, RegExp][] = [
    [lessonWith(scene("settings:", "  run: 1", "run: many")), /^my.md:10: "run" needs a whole/],
    [lessonWith(scene("place:", "  - Red 1 0", "  - Red")), /^my.md:10: "place" needs a class/],
    [lessonWith(scene("change:", "  from: a", "  too: b")), /^my.md:10: "too" is not one of/],
    [lessonWith(scene("change:", "  from: a")), /^my.md:8: "to" is missing here/],
    [lessonWith(scene("seed: 1", "at: *a")), /^my.md:9: This is not valid YAML/],
    [lessonWith(scene("seed: 1", "at: !a b")), /^my.md:9: This is not valid YAML/],
    [lessonWith(block("scene", "- forest")), /^my.md:6: Expected lines such as "world: …"/],
  ];
  for (const [text, expected] of cases) assertMatch(mistakeIn(text), expected);
  const { expect } = read(lessonWith(scene("expect:", "  - Y.x is 10", "  - Y.x is 1"))).steps[0]
    .scene!;
  assertEquals(expect.map(({ line }) => line), [9, 10]);
});

Deno.test("a claim that is false, or has no form, is reported at its line", () => {
  const mistakes = (...parts: string[]) =>
    rehearse(read(lessonWith(...parts)).steps[0]).map((it) => it.in("my.md"));
  assertEquals(
    mistakes(scene("run: 1", "expect:", "  - Yellow is at 1, 0", "  - Yellow is at 2, 0")),
    [
      `my.md:11: Expected "Yellow is at 2, 0", but saw: 1, 0.`,
    ],
  );
  assertMatch(
    mistakes(scene("expect: Yellow is happy"))[0],
    /^my.md:8: Cannot check .* no known form/,
  );
  assertMatch(mistakes(scene("expect: Yellow.mood is 3"))[0], /There is no "mood"/);
  assertMatch(mistakes(scene("follow: Red"))[0], /There is no Red when the scene opens/);
  assertMatch(mistakes(scene("place: Red 0 0"))[0], /^my.md:8: Square 0, 0 is taken/);
  const twoRight = predict("means: Yellow is here", "right: true\n    means: Yellow.x is 0");
  assertMatch(
    mistakes(twoRight, scene())[0],
    /^my.md:10: The option "A" is marked wrong, but it is what happens/,
  );
});

permittedTest(
  "a quote or program that does not fit the source is reported at its line",
  async () => {
    const { prepareLesson } = await import("../../src/course/checking/prepare.ts");
    const { compiler, textbook } = await theTextbook();
    const mistake = (part: string) =>
      assertThrows(
        () => prepareLesson(read(lessonWith(part, scene())), compiler, textbook),
        Mistake,
      ).in("my.md");
    assertEquals(
      mistake(block("quote", "Red.move")),
      "my.md:6: Red declares no move. It inherits Creature.move.",
    );
    assertEquals(
      mistake(block("quote", "Yelow.move")),
      "my.md:6: There is no class called Yelow. The nearest is Yellow.",
    );
    assertEquals(
      mistake(block("quote", "Yellow.mvoe")),
      "my.md:6: Yellow declares no mvoe. The nearest is move.",
    );
    assertMatch(
      mistake(block("ts run", "class A extends Red {", "  act() {}", "}")),
      /^my.md:7: .*'override'/,
    );
  },
);

permittedTest(
  "a count of a misspelt class is warned of, and stops nothing",
  () =>
    inTempFolder(async (folder) => {
      const { readLessonFolder } = await import("../../src/build/course/lesson_files.ts");
      const { compiler, textbook } = await theTextbook();
      const counts = ["Red", "Mine", "Gren"].map((kind) => `  - the count of ${kind} is 0`);
      const text = lessonWith(
        block("ts run", "class Mine extends Red {}"),
        scene("expect:", ...counts),
      );
      Deno.writeTextFileSync(`${folder}/my.md`, text);
      const { lessons, warnings } = readLessonFolder(folder, compiler, textbook);
      assertEquals([lessons.length, warnings.length], [1, 1]);
      const line = text.split("\n").indexOf(counts[2]) + 1;
      assertMatch(warnings[0], new RegExp(`my.md:${line}: .* Gren .*The nearest is Green`));
    }),
);

Deno.test("a lesson saved on Windows, or pasted from the web, reads the same", () => {
  const text = LESSON_TEXTS["03-overriding.md"];
  assertEquals(
    readLesson("\uFEFF" + text.replaceAll("\n", "\r\n").replaceAll(" ", "\u00A0"), "a.md"),
    readLesson(text, "a.md"),
  );
});

Deno.test("HTML in a lesson comes out as text, and a link cannot run script", async () => {
  const fragments = fc.constantFrom(
    ...[
      "<script>",
      "</script>",
      "<pre>",
      "<code>",
      "<img src=x onerror=go()>",
      "<img src=x onerror=go() ",
      "<!--",
      "-->",
    ],
    ...[
      `<a href="javascript:go()">`,
      "[a](#lookup)",
      `[<b>](#/"onclick="go)`,
      "[a](javascript:go())",
      "<javascript:go>",
    ],
    ...["`", "*", "\n\n", "\n- ", "> ", "word ", "<svg/onload=go()>"],
  );
  const allowedTag =
    /<\/?(p|em|strong|code|pre|ul|li|blockquote|hr|br|h\d)>|<\/a>|<a (class="term" )?href="#\/[^"<]*"( data-term="\w+")?>/g;
  let shown = 0;
  await fc.assert(
    fc.property(fc.array(fragments, { maxLength: 8 }), (parts) => {
      try {
        const html = read(lessonWith(scene(), parts.join(""))).steps[0].blocks.map((it) =>
          it.type === "prose" ? it.html : ""
        );
        assertEquals(html.join("").replace(allowedTag, "").match(/<.*/), null);
        shown++;
      } catch (error) {
        if (!(error instanceof Mistake)) throw error;
      }
    }),
    seeded(1_500),
  );
  assert(shown > 500);
  assertStringIncludes(
    mistakeIn(lessonWith(scene(), "[a](javascript:go())")),
    "A link goes to a web address",
  );
});

Deno.test("any damage to a lesson gives a lesson or a mistake at one of its lines", async () => {
  const text = LESSON_TEXTS["03-overriding.md"];
  const place = fc.integer({ min: 0, max: text.length });
  const junk = fc.oneof(
    fc.string(),
    fc.constantFrom("\n", ": ", "```", "- ", "null", "[", "{", "*a", "\t"),
  );
  await fc.assert(
    fc.property(place, fc.integer({ min: 0, max: 40 }), junk, (at, cut, inserted) => {
      const damaged = text.slice(0, at) + inserted + text.slice(at + cut);
      try {
        assert(readLesson(damaged, "a.md").steps.length > 0);
      } catch (error) {
        assert(error instanceof Mistake, String(error));
        assert(error.line >= 1 && error.line <= damaged.split("\n").length);
      }
    }),
    seeded(300),
  );
});

Deno.test("an answer that was stored in an option's earlier words finds that option", () => {
  const [step] = read(
    lessonWith(predict("was: Old A", "right: true\n    means: Yellow is here"), scene()),
  ).steps;
  const found = ["A", "Old A", "B", "C"].map((answer) => optionFor(step, answer)?.text);
  assertEquals(found, ["A", "A", "B", undefined]);
});

Deno.test("claims about a run of Java are held against what it printed and threw", () => {
  const [step] = read(lessonWith(scene("expect: [Java prints a / b, Java throws Oops]"))).steps;
  const mistakesIf = (printed: string[], thrown?: string) =>
    rehearse(step, undefined, { compiles: true, printed, thrown }).length;
  assertEquals([mistakesIf(["a", "b"], "Oops"), mistakesIf(["a"], "Oops"), mistakesIf([])], [
    0,
    1,
    2,
  ]);
});
