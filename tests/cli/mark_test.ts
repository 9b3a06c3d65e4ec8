import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import type { Mark } from "../../src/marking/gradebook.ts";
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
      assertEquals([all.code, all.err], [1, ""]);
      assertEquals(marks.map(({ passed, score }) => [passed, score]), [[false, 1], [true, 3], [
        false,
        2,
      ], [false, 0]]);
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

permittedTest("a mistake in the arguments gets one clear message", async () => {
  for (
    const [says, ...args] of [
      ["The nearest is 03-lazy-red", "exercise", "lazy-red"],
      ["needs an exercise's ID", "exercise", "--solution"],
      ["at least one file", "mark", ID],
      [`no file or folder "nowhere.ts"`, "mark", ID, "nowhere.ts"],
      ["--json or --csv", "mark", ID, "a.ts", "--json", "--csv"],
    ]
  ) {
    const { code, out, err } = await heirloom(...args);
    assertEquals([code, out, err.trim().split("\n").length], [1, "", 1]);
    assertStringIncludes(err, says);
  }
});

permittedTest(
  "a teacher's exercise is marked, and a graded site holds no solution",
  () =>
    inTempFolder(async (folder) => {
      write(folder, { "exercises/pricey.md": EXAMPLE_EXERCISE });
      const own = ["--lessons", folder];
      write(folder, {
        "answer.ts": (await heirloom("exercise", "pricey", "--solution", ...own)).out,
      });
      assertEquals((await heirloom("mark", "pricey", `${folder}/answer.ts`, ...own)).code, 0);
      const built = await heirloom("build", "--out", `${folder}/site`, "--no-solutions", ...own);
      assertEquals([built.code, built.err], [0, ""]);
      const site = [...Deno.readDirSync(`${folder}/site`)]
        .map(({ name }) => Deno.readTextFileSync(`${folder}/site/${name}`)).join();
      const holds = (text: string) => site.includes(text);
      assertEquals(["A pricey Stump", "A lazy Red"].map(holds), [true, true]);
      assertEquals(["return 77_000", "it goes nowhere", folder].map(holds), [false, false, false]);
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
        mistakes.join(),
        /a\.md:\d+: The solution fails.*b\.md:\d+: The starter passes.*no lesson called/,
      );
    }),
);
