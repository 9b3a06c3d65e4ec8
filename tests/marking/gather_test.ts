import { assertEquals, assertMatch } from "@std/assert";
import { writeHandIn } from "../../src/formats/hand_in.ts";
import { fingerprintOfPiece, NO_CORRECTIONS } from "../../src/marking/class/corrections.ts";
import { gatherClass, warningOfStrays } from "../../src/marking/class/gather.ts";
import { answerIn, type Submission } from "../../src/marking/class/submission.ts";
import type { Gathering } from "../../src/marking/class/task_names.ts";
import { classIn, deliveryOf, type Files, RIGHT, WRONG, zipOf } from "./class_work.ts";

const ID = "03-lazy-red";
const handIn = (code: string) => writeHandIn("Me", { [ID]: code });
const moodle = (name: string, id: number, plugin = "file_") =>
  `${name}_${id}_assignsubmission_${plugin}`;

const summary = (all: Submission[]) => all.map((it) => [it.student, it.id, answerIn(it, ID, true)]);
const zipped = (files: Files, minutes?: number[]) =>
  deliveryOf({ "class.zip": zipOf(files, minutes) });

/** What a class's files give, which must be the same in a folder and in a zip. */
async function gathered(files: Files, gathering?: Partial<Gathering>): Promise<Submission[]> {
  const loose = await classIn([deliveryOf(files, "class")], gathering);
  assertEquals(summary(await classIn([zipped(files)], gathering)), summary(loose));
  return loose;
}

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
  assertMatch(one.notes![0], /counts is “a.ts”, and not “z.ts”/);
});

Deno.test("a second copy counts, and otherwise the newer file", async () => {
  const folder = moodle("A", 1);
  const copies = {
    [`${folder}/A.hand-in (1).json`]: handIn(RIGHT),
    [`${folder}/A.hand-in.json`]: handIn(WRONG),
  };
  assertEquals(summary(await gathered(copies)), [["A", "1", RIGHT]]);
  const zip = zipOf({ [`${folder}/final.ts`]: RIGHT, [`${folder}/old.ts`]: WRONG }, [30, 10]);
  assertEquals(summary(await classIn([deliveryOf({ "a.zip": zip })])), [[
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
  assertEquals(answerIn(student, ID, true), RIGHT);
  assertMatch(
    student.notes!.toSorted().join(),
    /Attached: “report.pdf”.*Their note says: “Sorry, I missed/,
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
    assertEquals(all.map((it) => answerIn(it, ID, true)), [RIGHT, WRONG]);
    assertEquals(new Set(all.map(({ key }) => key)).size, 2);
    for (const { notes } of all) assertMatch(notes![0], /2 rows have this name/);
  }
});

Deno.test("files that are named after exercises are one student's", async () => {
  const files = { "ann/03-lazy-red.ts": RIGHT, "ann/04-mayfly.ts": WRONG };
  const [{ student, work }, ...others] = await gathered(files);
  assertEquals([student, work, others], ["ann", { [ID]: RIGHT, "04-mayfly": WRONG }, []]);
});

Deno.test("a project is one answer, in a folder, a zip or a course site's zip", async () => {
  const project = {
    "a.ts": `import { B } from "./kinds/b.ts";`,
    "kinds/b.ts": "export class B {}",
  };
  const below = (folder: string) =>
    Object.fromEntries(Object.entries(project).map(([path, text]) => [`${folder}/${path}`, text]));
  const layouts: Files[] = [
    { ...below("ann"), "bo.zip": zipOf(below("Mine")) },
    { "ann_3_300_p.zip": zipOf(project), "bo_4_400_p.zip": zipOf(below("Mine")) },
    { ...below(moodle("ann", 4)), [`${moodle("bo", 5)}/p.zip`]: zipOf(project) },
  ];
  for (const files of layouts) {
    for (const wantsProjects of [true, false]) {
      const all = await gathered(files, { wantsProjects });
      assertEquals(all.map((it) => [it.student, it.source]), [["ann", project], ["bo", project]]);
    }
  }
  const assignment = { wantsProjects: true };
  assertEquals(summary(await gathered(project, assignment)), [["class", undefined, project]]);
  const wrapped = await gathered({
    ...below("year/ann/src"),
    "year/ann/README.md": "",
    ...below("year/bo"),
  }, assignment);
  assertEquals(wrapped.map(({ student }) => student), ["ann", "bo"]);
});

Deno.test("a damaged zip fails alone, and a zip that is given twice counts once", async () => {
  const all = await gathered({ "a.zip": zipOf({ "a.ts": RIGHT }).slice(0, 40), "b.ts": RIGHT });
  assertEquals([/damaged/.test(all[0].problem!), all[1].source], [true, RIGHT]);
  const zip = zipOf({ [`${moodle("A", 1)}/a.ts`]: RIGHT });
  const twice = await classIn([deliveryOf({ "x.zip": zip }), deliveryOf({ "y.zip": zip })]);
  assertEquals(twice.map(({ notes }) => notes), [[]]);
});

Deno.test("the files of a second upload to Canvas get their first names back", async () => {
  const main = `import "./b.ts"; import "./level-1.ts";`;
  const uuid = "0f8fad5b-d9cb-469f-a165-70867728950e";
  const [{ source }] = await gathered({
    "ann_2001_77001_b.ts": WRONG,
    "ann_2001_77002_a-1.ts": main,
    [`ann_2001_77003_b-${uuid}.ts`]: RIGHT,
    "ann_2001_77004_level-1.ts": "//",
  }, { wantsProjects: true });
  assertEquals(source, { "a.ts": main, "b.ts": RIGHT, "level-1.ts": "//" });
});

Deno.test("two hand-ins for different tasks both count", async () => {
  const [{ work, problem }] = await gathered({
    [`${moodle("A", 1)}/a.json`]: handIn(RIGHT),
    [`${moodle("A", 1)}/b.json`]: writeHandIn("Me", { "04-mayfly": WRONG }),
  });
  assertEquals([work, problem], [{ [ID]: RIGHT, "04-mayfly": WRONG }, undefined]);
});

Deno.test("a date in a name is no student's number, and a receipt is no student", async () => {
  const files = { "ida_2026_11_12.ts": RIGHT, "bo_2026_11_14.ts": WRONG };
  const others = { "index.html": "<p>All</p>", "bo_attempt.txt": "Name: Bo\nFiles: one" };
  const { students, strays } = await gatherClass([zipped({ ...files, ...others })], { ids: [] });
  assertEquals(students.map(({ student }) => `${student}.ts`), Object.keys(files));
  assertEquals(strays.map(({ path }) => path), Object.keys(others));
});

Deno.test("no code, a damaged file, too much or a doubt leaves only that student ungraded", async () => {
  const [a, b, c, d, e] = [..."ABCDE"].map((it, at) => moodle(it, at + 1));
  const all = await classIn([zipped({
    [`${a}/report.pdf`]: "%PDF",
    [`${b}/old.ts`]: RIGHT,
    [`${b}/B.hand-in.json`]: handIn(RIGHT).slice(0, 60),
    [`${c}/a.zip`]: zipOf({
      "b.zip": zipOf({ "c.zip": zipOf({ "d.zip": zipOf({ "a.ts": RIGHT }) }) }),
    }),
    [`${d}/one.ts`]: RIGHT,
    [`${d}/two.ts`]: WRONG,
    [`${e}/a.ts`]: RIGHT,
  }, Array(7).fill(0))]);
  assertMatch(
    all.map(({ problem }) => problem).join("|"),
    /no code.*\|.*cut off.*\|.*3 deep.*\|.*which.*later.*\|$/,
  );
});

Deno.test("a choice of file holds in a later download, and students are split and joined", async () => {
  const first = { [`${moodle("A", 1)}/one.ts`]: RIGHT, [`${moodle("A", 1)}/two.ts`]: WRONG };
  const [{ key, pieces }] = await classIn([zipped(first)]);
  const chosen = { [key]: [fingerprintOfPiece(pieces[0])] };
  const later = deliveryOf({ "later.zip": zipOf(first, [20, 30]) });
  const [a] = await classIn([zipped(first), later], {}, { ...NO_CORRECTIONS, chosen });
  assertEquals([a.source, a.problem], [RIGHT, undefined]);

  const plain = [zipped({ "set/ann.ts": RIGHT, "set/bo.ts": WRONG, "cy/04-mayfly.ts": RIGHT })];
  assertMatch((await classIn(plain))[0].problem!, /different students/);
  const all = await classIn(plain, {}, {
    chosen: {},
    split: { "entry set": ["ann.ts", "bo.ts"] },
    joined: { "entry cy": "entry set / bo.ts" },
  });
  assertEquals(all.map((it) => [it.student, it.source, it.work, it.problem]), [
    ["ann", RIGHT, undefined, undefined],
    ["bo", WRONG, { "04-mayfly": RIGHT }, undefined],
  ]);
});

Deno.test("a hand-in does not hide plain code that came in a later download", async () => {
  const later = deliveryOf({ "later.zip": zipOf({ [`${moodle("A", 1)}/a.ts`]: RIGHT }, [30]) });
  const [{ problem }] = await classIn([
    zipped({ [`${moodle("A", 1)}/a.json`]: handIn(WRONG) }),
    later,
  ]);
  assertMatch(problem!, /“a.ts” came after “a.json”/);
});

Deno.test("files, folders and zips that are given one by one stay apart, however alike", async () => {
  const ways = [
    (name: string) => deliveryOf({ [`${name}/lazy.ts`]: RIGHT }),
    (name: string) => deliveryOf({ "lazy.ts": RIGHT }, name),
    (name: string) => deliveryOf({ [`${name}.zip`]: zipOf({ "project/lazy.ts": RIGHT }) }),
  ];
  for (const way of ways) {
    const all = await classIn(["ann", "bo"].map(way));
    assertEquals(all.map((it) => [it.student.split("/")[0], it.source]), [["ann", RIGHT], [
      "bo",
      RIGHT,
    ]]);
  }
});

Deno.test("beside a hand-in, an empty file or a note that quotes code is no answer", async () => {
  const [{ source, problem }] = await gathered({
    [`${moodle("A", 1)}/a.json`]: handIn(RIGHT),
    [`${moodle("A", 1)}/note.txt`]: `I tried:\n${WRONG}`,
    [`${moodle("A", 1)}/new.ts`]: "",
  });
  assertEquals([source, problem], [undefined, undefined]);
});

Deno.test("another task's code, or a note in a .ts file, does not displace the answer", async () => {
  const others = {
    "mayfly.ts": "class Mayfly extends Red {}",
    "Exercise 4.ts": "class Mayfly extends Red {}",
    "notes.ts": "// Sorry that this is late.",
    "types.d.ts": "declare const size: number;",
  };
  for (const [name, text] of Object.entries(others)) {
    const files = {
      [`${moodle("A", 1)}/Exercise 3.ts`]: RIGHT,
      [`${moodle("A", 1)}/${name}`]: text,
    };
    assertEquals(summary(await gathered(files, { starter: WRONG })), [["A", "1", RIGHT]], name);
  }
});

Deno.test("a file is named after its task in capitals too", async () => {
  const [{ work }] = await gathered({ "ann/03-Lazy-Red.TS": RIGHT, "ann/04-Mayfly.ts": WRONG });
  assertEquals(work, { [ID]: RIGHT, "04-mayfly": WRONG });
});

Deno.test("a note or a receipt that quotes code is an attachment", async () => {
  const note = "Comments:\nI first tried\nconst speed = 0;\nbut it failed.";
  assertEquals(summary(await gathered({ "ann.ts": RIGHT, "receipt.txt": note })), [
    ["ann", undefined, RIGHT],
  ]);
  const [one, two] = await gathered({
    [`${moodle("A", 1)}/lazy.txt`]: RIGHT,
    [`${moodle("A", 1)}/readme.txt`]: note,
    [`${moodle("B", 2)}/readme.txt`]: note,
  });
  assertEquals([answerIn(one, ID, true), two.problem], [RIGHT, "There is no code to mark."]);
});

Deno.test("numbers in a group's name or a file's name do not change Canvas's owners", async () => {
  const all = await gathered({
    "lab_101_48213_9912345_a.ts": RIGHT,
    "lab_101_48213_9912346_diagram.png": "picture",
    "red_2026_48214_9912347_a.ts": WRONG,
    "ann_45_9912348_x_48213_9912399_a.ts": WRONG,
    "bo_48215_9912349_20261234_a.ts": RIGHT,
    "_LATE_48216_9912350_a.ts": RIGHT,
  });
  assertEquals(summary(all), [
    ["lab_101", "48213", RIGHT],
    ["red_2026", "48214", WRONG],
    ["ann", "45", WRONG],
    ["bo", "48215", RIGHT],
    ["48216", "48216", RIGHT],
  ]);
});

Deno.test("several students are not silently taken for one", async () => {
  const saved = await gathered({ "03-lazy-red.ts": RIGHT, "03-lazy-red (1).ts": WRONG });
  assertEquals(saved.map((it) => answerIn(it, ID, true)), [RIGHT, WRONG]);
  const [period] = await gathered({
    "Period 1/a.hand-in.json": writeHandIn("Ann", { [ID]: RIGHT }),
    "Period 1/b.hand-in.json": writeHandIn("Bo", { "04-mayfly": WRONG }),
    "Period 2/c.hand-in.json": writeHandIn("Cy", { [ID]: RIGHT }),
  });
  assertMatch(period.problem!, /may be the work of different students/);
});

Deno.test("old copies inside a project are left out, and other unused files stay", async () => {
  const project = {
    "main.ts": `import { Red } from "./red.ts";`,
    "red.ts": "export class Red {}",
    "blue.ts": "export class Blue {}",
  };
  const copies = {
    "red copy.ts": "export class Red {",
    "old/main.ts": project["main.ts"],
    "old/red.ts": project["red.ts"],
  };
  const zip = zipOf({ ...project, ...copies });
  const [{ source, notes }] = await gathered({ [`${moodle("A", 1)}/p.zip`]: zip }, {
    wantsProjects: true,
  });
  assertEquals(source, project);
  assertMatch(notes![0], /old copies.*“red copy.ts”, “old\/red.ts” and “old\/main.ts”/);
});

Deno.test("a tilde in a name hides nobody's work", async () => {
  const all = await gathered({
    "~ann/a.ts": RIGHT,
    "bo~/a.ts": WRONG,
    "~cy.ts": RIGHT,
    "di/~a.ts": WRONG,
    "di/~$report.docx": "lock",
  });
  assertEquals(all.map((it) => [it.student, it.source, it.notes]), [
    ["~ann", RIGHT, []],
    ["bo~", WRONG, []],
    ["~cy", RIGHT, []],
    ["di", WRONG, []],
  ]);
});

Deno.test("hidden work is named, and other hidden files are not", async () => {
  const files = {
    ".ann/a.ts": RIGHT,
    ".ann/b.ts": RIGHT,
    "bo/.ts": RIGHT,
    "cy/a.ts": RIGHT,
    "cy/.vscode/settings.json": "{}",
    "cy/._a.ts": "\0",
    "di.zip": zipOf({ "a.ts": RIGHT, ".history/a.ts": WRONG }),
  };
  for (
    const [top, it] of [["class", deliveryOf(files, "class")], [
      "class.zip",
      zipped(files),
    ]] as const
  ) {
    const found = await gatherClass([it], { ids: [] });
    assertEquals(found.students.map(({ student }) => student), ["cy", "di"]);
    assertEquals(found.hidden, [".ann", "bo/.ts", "di.zip/.history"].map((it) => `${top}/${it}`));
    assertMatch(warningOfStrays(found)!, /hidden, and were not read: “class.*\/\.ann”/);
  }
});

Deno.test("numbered files are copies only beside the file that they are copies of", async () => {
  for (const wantsProjects of [false, true]) {
    const answer = (name: string, code: string) => wantsProjects ? { [name]: code } : code;
    for (const [one, two] of [[" 1", " 2"], ["-1", "-2"], [" (1)", " (2)"], [" 9", " 10"]]) {
      const loose = { [`student${one}.ts`]: RIGHT, [`student${two}.ts`]: WRONG };
      assertEquals(summary(await gathered(loose, { wantsProjects })), [
        [`student${one}`, undefined, answer(`student${one}.ts`, RIGHT)],
        [`student${two}`, undefined, answer(`student${two}.ts`, WRONG)],
      ]);
      const [set] = await gathered({
        [`set/student${one}.ts`]: RIGHT,
        [`set/student${two}.ts`]: WRONG,
        "cy/a.ts": RIGHT,
      }, { wantsProjects });
      assertMatch(set.problem!, /may be the work of different students/);
    }
    const copies = { "ann/a.ts": WRONG, "ann/a 2.ts": RIGHT, "cy/a.ts": RIGHT };
    const [{ source, problem }] = await gathered(copies, { wantsProjects });
    assertEquals([source, problem], [RIGHT, undefined]);
  }
});

Deno.test("Canvas's renaming loses no file of a project without a word", async () => {
  const main = `import "./b.ts";`;
  const [{ source, notes }] = await gathered({
    "ann_2001_77001_main.ts": main,
    "ann_2001_77002_b.ts": WRONG,
    "ann_2001_77003_b-1.ts": RIGHT,
    "ann_2001_77004_stage-1.test.ts": "// one",
    "ann_2001_77005_stage-2.test.ts": "// two",
  }, { wantsProjects: true });
  assertEquals(source, {
    "main.ts": main,
    "b.ts": RIGHT,
    "stage-1.test.ts": "// one",
    "stage-2.test.ts": "// two",
  });
  assertMatch(notes![0], /old copies.*“b.ts”/);
});
