import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { existsSync } from "node:fs";
import { isTableOfMarks } from "../../src/cli/marking/own_output.ts";
import { csvFile } from "../../src/formats/csv.ts";
import { type Mark, rowsOf } from "../../src/marking/gradebook.ts";
import { writeHandIn } from "../../src/formats/hand_in.ts";
import { MOODLE_SHEET, RIGHT, WRONG, zipOf } from "../marking/class_work.ts";
import { EXAMPLE_EXERCISE } from "../marking/example_exercise.ts";
import { heirloom, inTempFolder, ROOT } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";

const ID = "03-lazy-red";

function write(folder: string, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    Deno.mkdirSync(`${folder}/${name}`.replace(/\/[^/]*$/, ""), { recursive: true });
    Deno.writeTextFileSync(`${folder}/${name}`, text);
  }
}

permittedTest(
  "a printed solution passes, and in a folder each bad file fails alone",
  () =>
    inTempFolder(async (folder) => {
      assert((await heirloom("exercise")).out.split("\n").includes(ID));
      write(folder, {
        "a hangs.ts": "class LazyRed extends Red {}\nwhile (true) {}",
        "b/right.ts": (await heirloom("exercise", ID, "--solution")).out,
        "c starter.ts": (await heirloom("exercise", ID)).out,
        "d.docx": "PK\x03\x04",
        ".DS_Store": "\0",
      });
      const all = await heirloom("mark", ID, folder, "--json");
      const marks: Mark[] = JSON.parse(all.out);
      assertEquals(all.code, 1);
      assertMatch(all.err, /in no student's folder: “d.docx”/);
      assertEquals(marks.map(({ passed, score }) => [passed, score]), [[false, 1], [true, 3], [
        false,
        2,
      ]]);
      assertMatch(
        (await heirloom("mark", ID, folder, "--list")).out,
        /\nb\n +counts +right.ts: Code\n/,
      );
      const one = await heirloom("mark", ID, `${folder}/b/right.ts`);
      assertEquals(one.code, 0);
      assertMatch(one.out, /right +03-lazy-red +pass +3 +3\n/);
    }),
);

permittedTest("a hand-in is marked in every exercise that it holds", async () => {
  const { code, out } = await heirloom(
    "mark",
    "all",
    `${ROOT}tests/samples/hand_in_v1.json`,
    "--csv",
  );
  assertEquals([code, ...out.trim().split("\n").map((row) => row.split(",", 5).join())], [
    1,
    "student,exercise,result,score,out of",
    "Zoë,03-lazy-red,pass,3,3",
    "Zoë,04-mayfly,fail,2,3",
  ]);
});

permittedTest(
  "a course site's zip gives a gradebook, a filled sheet and feedback",
  () =>
    inTempFolder(async (folder) => {
      Deno.writeFileSync(
        `${folder}/class.zip`,
        zipOf({
          "Student Ö_11_assignsubmission_file_/a.ts": RIGHT,
          "Student Two_12_assignsubmission_file_/a.ts": WRONG,
        }),
      );
      write(folder, { "sheet.csv": MOODLE_SHEET });
      const { out, err } = await heirloom(
        ...["mark", ID, `${folder}/class.zip`, "--by-student", "--csv", "--weights", `${ID}=10`],
        ...[
          "--sheet",
          `${folder}/sheet.csv`,
          "--out",
          `${folder}/filled.csv`,
          "--feedback",
          `${folder}/told`,
        ],
      );
      assertStringIncludes(out, "\nStudent Ö,11,10,10,10,100,\n");
      assertStringIncludes(err, "Student Three has no submission");
      assertEquals([...Deno.readFileSync(`${folder}/filled.csv`).slice(0, 3)], [0xef, 0xbb, 0xbf]);
      assertStringIncludes(Deno.readTextFileSync(`${folder}/filled.csv`), "Submitted,100,100.00");
      assertStringIncludes(Deno.readTextFileSync(`${folder}/told/Student Two 12.txt`), "✗");
    }),
);

permittedTest(
  "the report links to steps, and nothing in a folder is passed over unsaid",
  () =>
    inTempFolder(async (folder) => {
      const { everyLesson } = await import("../../src/build/course/lesson_files.ts");
      const { predictionOf } = await import("../../src/course/lesson.ts");
      const { slug, steps } = everyLesson(undefined)[3];
      const step = steps.findLast(predictionOf)!;
      const wrong = predictionOf(step)!.options.find(({ isRight }) => !isRight)!.text;
      const predictions = { [slug]: { [step.title]: wrong } };
      write(folder, { "a.json": writeHandIn("A", { [ID]: WRONG, mystery: "" }, { predictions }) });
      Deno.symlinkSync(`${folder}/a.json`, `${folder}/link.json`);
      const { out, err } = await heirloom("mark", "all", folder, "--report");
      assertMatch(out, /most often failed\n +1 of 1 +A lazy Red: .* #\/lessons\/03-overriding\/\d/);
      assertStringIncludes(
        out.split("predictions")[1],
        `#/lessons/${slug}/${steps.indexOf(step) + 1}`,
      );
      assertMatch(err, /link.json" is a link.*does not know the exercise "mystery".*--lessons/s);
    }),
);

permittedTest("predictions alone make a report", () =>
  inTempFolder(async (folder) => {
    const predictions = { "03-overriding": { "A step": "An answer" } };
    write(folder, { "a.json": writeHandIn("A", {}, { predictions }) });
    const report = await heirloom("mark", "all", folder, "--report");
    assertEquals([report.code, report.err], [0, ""]);
    assertStringIncludes(report.out, "The wrong predictions");
    assertStringIncludes((await heirloom("mark", "all", folder)).err, "add --report");
    write(folder, { "b.ts": RIGHT });
    assertMatch((await heirloom("mark", "all", folder, "--report")).err, /Not marked: .*b\.ts/);
  }));

permittedTest(
  "each row names its own file, and a stray exercise is warned of",
  () =>
    inTempFolder(async (folder) => {
      write(folder, {
        ...Object.fromEntries(["a", "b", "c", "d"].map((it) => [`${it}/${ID}.ts`, RIGHT])),
        "a/04-mayfly.ts": "Math.abs();",
      });
      const { out, err } = await heirloom(
        "mark",
        "all",
        folder,
        "--csv",
        "--feedback",
        `${folder}/told`,
      );
      assertMatch(
        out,
        /\na,03-lazy-red,.*a\/03-lazy-red.ts\na,04-mayfly,.*Expected 1, but got 0.*a\/04-mayfly.ts\n/,
      );
      assertMatch(err, /Only 1 of 4 students.*--weights 04-mayfly=0/);
    }),
);

if (Deno.build.os === "linux") {
  permittedTest("a file name that is not UTF-8 fails alone", () =>
    inTempFolder(async (folder) => {
      write(folder, { "right.ts": RIGHT });
      await new Deno.Command("sh", {
        args: ["-c", `cp right.ts "$(printf 'caf\\351.ts')"`],
        cwd: folder,
      }).output();
      assertMatch(
        (await heirloom("mark", ID, folder)).out,
        /caf.* ungraded .*not UTF-8.*\nright .* pass /,
      );
    }));
}

permittedTest("a mistake in the arguments gets one clear message", async () => {
  for (
    const [says, ...args] of [
      ["The nearest is 03-lazy-red", "exercise", "lazy-red"],
      ["needs an exercise's ID", "exercise", "--solution"],
      ["at least one file", "mark", ID],
      [`no file or folder "nowhere.ts"`, "mark", ID, "nowhere.ts"],
      ["--sheet needs --out", "mark", ID, "a.ts", "--sheet", "a.csv"],
      ["A weight is like", "mark", ID, "a.ts", "--weights", "heavy"],
      ["cannot go with --host", "--hidden-checks", "--lessons", ".", "--host", "127.0.0.1"],
      ["--json or --csv", "mark", ID, "a.ts", "--json", "--csv"],
    ]
  ) {
    const { code, out, err } = await heirloom(...args);
    assertEquals([code, out, err.trim().split("\n").length], [1, "", 1]);
    assertStringIncludes(err, says);
  }
});

permittedTest(
  "hidden checks count in marking, and a graded site holds neither them nor any solution, old or new",
  () =>
    inTempFolder(async (folder) => {
      const hidden =
        '\n```ts hidden checks\ncheck("A secret check", true, () => new Pricey().cost > 0);\n```\n';
      // The site holds the manual, which prints the example's own solution.
      const solution = "return 70_000 + 7_000";
      const exercise = EXAMPLE_EXERCISE.replace("return 77_000", solution);
      write(folder, {
        "exercises/pricey.md": exercise.replace(/```ts hidden checks.*?```/s, "") + hidden,
        "site/offline.js": '`heirloom ${scope}`; ["index.html","screen-AAAAAAAA.js"]',
        "site/screen-AAAAAAAA.js": "it goes nowhere",
        "site/chunk-BBBBBBBB.js": "hintsHtml: it goes nowhere",
        "site/chunk-CCCCCCCC.js": "the teacher's own",
      });
      const own = ["--lessons", folder];
      write(folder, {
        "answer.ts": (await heirloom("exercise", "pricey", "--solution", ...own)).out,
      });
      const marked = await heirloom("mark", "pricey", `${folder}/answer.ts`, "--json", ...own);
      assertEquals([marked.code, JSON.parse(marked.out)[0].checks.at(-1).title], [
        0,
        "A secret check",
      ]);
      const told = await heirloom(
        "mark",
        "pricey",
        `${folder}/answer.ts`,
        "--json",
        "--feedback",
        `${folder}/told`,
        ...own,
      );
      const [{ checks }]: Mark[] = JSON.parse(told.out);
      assertEquals(checks.filter(({ isHidden }) => isHidden).map(({ title }) => title), [
        "A secret check",
      ]);
      const [sheet] = Deno.readDirSync(`${folder}/told`);
      assertMatch(Deno.readTextFileSync(`${folder}/told/${sheet.name}`), /✓ A hidden check\s*$/);
      const built = await heirloom("build", "--out", `${folder}/site`, "--no-solutions", ...own);
      assertEquals(built.code, 0, built.err);
      assertMatch(built.err, /^Your notes and solutions are left out\.[^\n]*\n$/);
      const site = [...Deno.readDirSync(`${folder}/site`)]
        .map(({ name }) => Deno.readTextFileSync(`${folder}/site/${name}`)).join();
      const holds = (text: string) => site.includes(text);
      assertEquals(["A pricey Stump", "A lazy Red", "the teacher's own"].map(holds), [
        true,
        true,
        true,
      ]);
      assertEquals(
        [solution, "it goes nowhere", "A secret check", folder].filter(holds),
        [],
      );
    }),
);

permittedTest(
  "a teacher's exercise must be passed by its solution and not by its starter",
  () =>
    inTempFolder(async (folder) => {
      const { ModuleBuilder } = await import("../../src/build/site/module_builder.ts");
      write(folder, {
        "exercises/a.md": EXAMPLE_EXERCISE.replace("77_000", "76"),
        "exercises/b.md": EXAMPLE_EXERCISE.replace(/^check.*$/m, ""),
        "exercises/c.md": EXAMPLE_EXERCISE.replace("05-constructors", "05-missing"),
        "exercises/d.md": EXAMPLE_EXERCISE,
      });
      const { exercises, mistakes } = await new ModuleBuilder().readTeacherLessons(folder);
      assertEquals(exercises.map(({ id, solution }) => [id, solution]), [["d", undefined]]);
      assertMatch(
        mistakes.toSorted().join(),
        /a\.md:\d+: The solution fails.*b\.md:\d+: The starter passes.*no lesson called/,
      );
    }),
);

permittedTest(
  "--out and --feedback replace their own earlier output, and nothing else unless forced",
  () =>
    inTempFolder(async (folder) => {
      const theirs = {
        "ada.json": writeHandIn("Ada", { [ID]: RIGHT }),
        "sheet.csv": MOODLE_SHEET,
        "sheets/Ada.txt": "Feedback for Ada\nWell done. See me on Monday.\n",
      };
      write(folder, theirs);
      const at = (name: string) => `${folder}/${name}`;
      const mark = (...flags: string[]) => heirloom("mark", ID, at("ada.json"), ...flags);
      const own = ["--out", at("marks.csv"), "--feedback", at("sheets")];
      const fromSheet = (out: string) => ["--sheet", at("sheet.csv"), "--out", at(out)];
      for (const flags of [["--json", "--out", at("ada.json")], fromSheet("sheet.csv"), own]) {
        const { code, err } = await mark(...flags);
        assertEquals([code, err.includes("add --force")], [1, true], err);
      }
      for (const [name, text] of Object.entries(theirs)) {
        assertEquals(Deno.readTextFileSync(at(name)), text);
      }
      assert(!existsSync(at("marks.csv")));
      for (
        const flags of [
          [...own, "--by-student", "--force"],
          [...own, "--json"],
          fromSheet("filled.csv"),
          fromSheet("filled.csv"),
        ]
      ) assertEquals((await mark(...flags)).code, 0, flags.join(" "));
      assertStringIncludes(Deno.readTextFileSync(at("sheets/Ada.txt")), "Total: 3 of 3");
      const tables = [Deno.readTextFileSync(at("marks.csv")), csvFile(rowsOf([]))];
      assert(
        tables.every(isTableOfMarks) && !isTableOfMarks(tables[1].replace("file", "file,mine")),
      );
    }),
);
