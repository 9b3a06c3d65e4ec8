import { assert, assertEquals, assertMatch } from "@std/assert";
import * as fc from "fast-check";
import { writeHandIn } from "../../src/formats/hand_in.ts";
import { gatherClass, type Gathering } from "../../src/marking/class/gather.ts";
import { answerIn, keyOf, type Submission } from "../../src/marking/class/submission.ts";
import { seeded } from "../support/properties.ts";
import { bothWays, deliveryOf, type Files, RIGHT, WRONG, zipOf } from "./class_work.ts";

const ID = "03-lazy-red";
const handIn = (code: string) => writeHandIn("Me", { [ID]: code });
const moodle = (name: string, id: number, plugin = "file_") =>
  `${name}_${id}_assignsubmission_${plugin}`;

async function gathered(files: Files, gathering?: Partial<Gathering>): Promise<Submission[]> {
  const [loose, zipped] = await bothWays(files, gathering);
  assertEquals(zipped, loose);
  return loose;
}

const summary = (all: Submission[]) => all.map((it) => [it.student, it.id, answerIn(it, ID)]);

Deno.test("Moodle's folders, old and new, give the names and numbers", async () => {
  const all = await gathered({
    [`${moodle("Student Ö", 11)}/a.ts`]: RIGHT,
    [`${moodle("Student_Two", 12, "file")}/Me.hand-in.json`]: handIn(WRONG),
    [`${moodle("Student Three", 13)}a.ts`]: RIGHT,
    [`${moodle("Student Four", 14, "onlinetext_")}/onlinetext.html`]:
      "<body><p>// a &lt; b</p><p>class A {<br>&nbsp; x = 1;</p><p>}</p></body>",
  });
  assertEquals(summary(all), [
    ["Student Ö", "11", RIGHT],
    ["Student_Two", "12", WRONG],
    ["Student Three", "13", RIGHT],
    ["Student Four", "14", "// a < b\nclass A {\n  x = 1;\n}"],
  ]);
});

Deno.test("Canvas's names give lateness, and the later upload counts", async () => {
  const [one, two] = await gathered({
    "one_21_9010_a.ts": RIGHT,
    "one_21_902_z.ts": WRONG,
    "two_LATE_22_903_a_b-1.ts": RIGHT,
  });
  assertEquals(summary([one, two]), [["one", "21", RIGHT], ["two", "22", RIGHT]]);
  assertEquals([one.isLate, two.isLate, two.notes], [undefined, true, ["Handed in late."]]);
  assertMatch(one.notes![0], /two files.*a\.ts/);
});

Deno.test("a second copy counts, and otherwise the newer file", async () => {
  const folder = moodle("A", 1);
  const copies = {
    [`${folder}/A.hand-in (1).json`]: handIn(RIGHT),
    [`${folder}/A.hand-in.json`]: handIn(WRONG),
  };
  assertEquals(summary(await gathered(copies)), [["A", "1", RIGHT]]);
  const zip = zipOf({ [`${folder}/final.ts`]: RIGHT, [`${folder}/old.ts`]: WRONG }, [30, 10]);
  assertEquals(summary(await gatherClass([deliveryOf({ "a.zip": zip })], { ids: [] })), [[
    "A",
    "1",
    RIGHT,
  ]]);
});

Deno.test("a covering note or a PDF does not displace the code, and is spoken of", async () => {
  const [student] = await gathered({
    [`${moodle("A", 1)}/a.ts`]: RIGHT,
    [`${moodle("A", 1)}/report.pdf`]: "%PDF-1.7",
    [`${moodle("A", 1, "onlinetext_")}/onlinetext.html`]:
      "<p>Sorry, I missed the class on Monday.</p>",
  });
  assertEquals(answerIn(student, ID), RIGHT);
  assertMatch(
    student.notes!.toSorted().join(),
    /onlinetext.html” was not marked.*report.pdf” was not marked/,
  );
});

Deno.test("two students of one name keep a row each, and both rows say so", async () => {
  for (
    const files of [
      { [`${moodle("Sam", 1)}/a.ts`]: RIGHT, [`${moodle("Sam", 2)}/a.ts`]: WRONG },
      { "Me.hand-in.json": handIn(RIGHT), "Me.hand-in (1).json": handIn(WRONG) },
    ] as Files[]
  ) {
    const all = await gathered(files);
    assertEquals(all.map((it) => answerIn(it, ID)), [RIGHT, WRONG]);
    assertEquals(new Set(all.map(keyOf)).size, 2);
    for (const { notes } of all) assertMatch(notes![0], /2 rows have this name/);
  }
});

Deno.test("files that are named after exercises are one student's", async () => {
  const files = { "ann/03-lazy-red.ts": RIGHT, "ann/04-mayfly.ts": WRONG };
  const [{ student, work }, ...others] = await gathered(files, { joinsFolders: true });
  assertEquals([student, work, others], ["ann", { [ID]: RIGHT, "04-mayfly": WRONG }, []]);
  assertEquals((await gathered(files)).map(({ student }) => student), [
    "ann/03-lazy-red",
    "ann/04-mayfly",
  ]);
});

Deno.test("a project is one answer, in a folder, a zip or a course site's zip", async () => {
  const project = {
    "a.ts": `import { B } from "./kinds/b.ts";`,
    "kinds/b.ts": "export class B {}",
  };
  const below = (folder: string) =>
    Object.fromEntries(Object.entries(project).map(([path, text]) => [`${folder}/${path}`, text]));
  const files = {
    ...below("ann"),
    "bo.zip": zipOf(below("Mine")),
    "cy_3_30_p.zip": zipOf(project),
    ...below(moodle("Di", 4)),
  };
  for (const wantsProjects of [true, false]) {
    assertEquals(summary(await gathered(files, { wantsProjects })), [
      ["cy", "3", project],
      ["Di", "4", project],
      ["ann", undefined, project],
      ["bo", undefined, project],
    ]);
  }
  const assignment = { wantsProjects: true };
  assertEquals(summary(await gathered(project, assignment)), [["class", undefined, project]]);
  const wrapped = await gathered({
    ...below("year/ann/src"),
    "year/ann/README.md": "",
    ...below("year/bo"),
  }, assignment);
  assertEquals(wrapped.map(({ student }) => student), ["year/ann", "year/bo"]);
});

Deno.test("a damaged zip fails alone, and a zip that is given twice counts once", async () => {
  const all = await gathered({ "a.zip": zipOf({ "a.ts": RIGHT }).slice(0, 40), "b.ts": RIGHT });
  assertEquals([/damaged/.test(all[0].problem!), all[1].source], [true, RIGHT]);
  const zip = zipOf({ [`${moodle("A", 1)}/a.ts`]: RIGHT });
  const twice = await gatherClass([deliveryOf({ "x.zip": zip }), deliveryOf({ "y.zip": zip })], {
    ids: [],
  });
  assertEquals(twice.map(({ notes }) => notes), [undefined]);
});

Deno.test("every file is marked, or named in a row", async () => {
  const folder = fc.constantFrom("", "ann/", `${moodle("A", 1)}/`, `${moodle("B", 2)}/`, "c_3_30_");
  const file = fc.tuple(folder, fc.constantFrom("ts", "txt", "pdf"));
  await fc.assert(
    fc.asyncProperty(fc.array(file, { minLength: 1, maxLength: 6 }), async (picks) => {
      const files = picks.map((
        [folder, type],
        at,
      ) => [`${folder}f${at}x.${type}`, type === "pdf" ? "%PDF" : `class K${at} {}`]);
      const all = await gathered(Object.fromEntries(files));
      const said = JSON.stringify(all);
      const earlier = [...said.matchAll(/There were (\w+) files/g)].map(([, count]) =>
        (Number(count) || 2) - 1
      );
      const unnamed = picks.filter((_, at) => !said.includes(`f${at}x.`)).length;
      assert(unnamed === earlier.reduce((sum, count) => sum + count, 0), said);
    }),
    seeded(80),
  );
});
