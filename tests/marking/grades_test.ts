import { assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import { GradeSheet } from "../../src/formats/grade_sheet.ts";
import type { Submission } from "../../src/marking/class/submission.ts";
import { feedbackSheets } from "../../src/marking/grades/feedback_sheet.ts";
import { columnCalled, fillSheet } from "../../src/marking/grades/fill_sheet.ts";
import { gradeRows, gradesOf } from "../../src/marking/grades/grades.ts";
import { rareTasksIn } from "../../src/marking/grades/rare_tasks.ts";
import { markAll } from "../../src/marking/gradebook.ts";
import type { Task } from "../../src/marking/task.ts";
import { CANVAS_SHEET, MOODLE_SHEET, submission } from "./class_work.ts";

const sheetOf = (text: string) => new GradeSheet(new TextEncoder().encode(text));

/** The first student passes everything, and each later one only the first check of each exercise. */
function gradesFor(...students: Parameters<typeof submission>[0][]) {
  const submissions = students.map((it, at) =>
    submission({ source: "", site: "Moodle", ...it, file: `${at}.ts` })
  );
  const marks = submissions.flatMap((it, at) =>
    ["one", "two"].map((exercise) => ({
      ...{ ...it, exercise, passed: at === 0, score: it.problem ? null : 0, outOf: 2 },
      checks: [true, at === 0].map((passed) => ({
        title: "`A` holds",
        group: "behaviour" as const,
        passed,
        feedback: "<b> did not.",
      })),
    }))
  );
  return gradesOf(submissions, marks, ["one", "two"].map((id) => ({ id, title: id, rubric: [] })), {
    weights: { two: 5 },
    rubric: [{ id: "r", title: "Style", outOf: 3 }],
    judgements: { "number 11": { r: { score: 2, comment: "Good names.", attempt: "first" } } },
  });
}

const CLASS = gradesFor({ student: "Student Ö", id: "11" }, { student: "=Student Two", id: "12" });
const CANVAS_CLASS = gradesFor(
  ...["11", "12"].map((id) => ({ student: "a", id, site: "Canvas" as const })),
);

Deno.test("a student's row has weighted points, the rubric and a total", () => {
  assertEquals(gradeRows(CLASS), [
    ["student", "id", "one (2)", "two (5)", "Style (3)", "total", "out of", "percent", "notes"],
    ["Student Ö", "11", "2", "5", "2", "9", "10", "90", ""],
    ["=Student Two", "12", "1", "2.5", "", "3.5", "10", "35", ""],
  ]);
});

Deno.test("each student gets a sheet of their own, whatever they are called", () => {
  assertMatch(
    feedbackSheets(CLASS)["Student Ö 11.txt"],
    /Total: 9 of 10.*two: 5 of 5.*Style: 2 of 3\s+Good names/s,
  );
  assertStringIncludes(feedbackSheets(CLASS)["=Student Two 12.txt"], `✗ "A" holds: <b> did not.`);
  const names = Object.keys(
    feedbackSheets(gradesFor({ student: "../Sam" }, { student: "../sam" })),
  );
  assertEquals(names, ["-Sam.txt", "-sam (2).txt"]);
});

Deno.test("Moodle's worksheet gets grades on its scale and feedback, and keeps all else", () => {
  const sheet = sheetOf(MOODLE_SHEET);
  const { filled, warnings } = fillSheet(sheet, columnCalled(sheet), CLASS);
  const [, first, second, third] = sheet.toString().split("\r\n");
  assertEquals([filled, warnings], [2, [
    "Student Three has no submission, and is left as in the sheet.",
  ]]);
  assertStringIncludes(
    first,
    "Participant 11,Student Ö,o@school.test,Submitted,90,100.00,-,Total: 9 of 10<br>",
  );
  assertMatch(second, /Submitted,35,.*&#60;b&#62; did not/);
  assertEquals(
    third,
    `Participant 13,Student Three,h@school.test,No submission,7.00,100.00,-,"Old, kept"`,
  );
});

Deno.test("Canvas's export is filled in the column that is named, however Excel saved it", () => {
  assertThrows(() => columnCalled(sheetOf(CANVAS_SHEET)), Error, "“Quiz (501)”, “Lazy Red (502)”");
  const semicolons = `sep=;\r\n${CANVAS_SHEET.replace(/,(?! S)/g, ";").replaceAll(".00", ",00")}`;
  for (
    const [text, says] of [[CANVAS_SHEET, "12,008,A,3.00,6.6,60"], [
      semicolons,
      "12;008;A;3,00;6,6;60",
    ]]
  ) {
    const sheet = sheetOf(text);
    const rows = CANVAS_CLASS.rows.map((row) => ({ ...row, total: 3.3 }));
    assertEquals(fillSheet(sheet, columnCalled(sheet, "lazy"), { ...CLASS, rows }), {
      filled: 2,
      warnings: [],
    });
    assertStringIncludes(sheet.toString(), says);
  }
});

Deno.test("without a number a student is matched by name, and never guessed at", () => {
  const grades = gradesFor(
    { student: "student-o" },
    { student: "Student Two" },
    { student: "Two Student" },
    { student: "Student Three", id: "99" },
  );
  const { filled, warnings } = fillSheet(sheetOf(MOODLE_SHEET), "Grade", grades);
  assertEquals(filled, 1);
  assertMatch(
    warnings.join(),
    /Three \(3.ts\) matches no one.*Two has more than one.*Three has no submission/,
  );
});

Deno.test("a file that is no grade sheet, or has no scale, says so", () => {
  assertThrows(() => sheetOf("Tree,0,0"), Error, "neither Moodle's");
  const unscaled = sheetOf(MOODLE_SHEET.replaceAll("100.00", ""));
  assertThrows(() => fillSheet(unscaled, "Grade", CLASS), Error, "how many points");
});

Deno.test("a sheet keeps what marking cannot replace, and says what it does replace", () => {
  const unread = gradesFor({
    student: "Student Three",
    id: "13",
    source: undefined,
    problem: "A PDF.",
  });
  const kept = sheetOf(MOODLE_SHEET);
  const { filled, warnings } = fillSheet(kept, "Grade", unread);
  assertEquals([filled, kept.toString()], [0, sheetOf(MOODLE_SHEET).toString()]);
  assertMatch(warnings.at(-1)!, /Three gets no grade.*A PDF/);

  const marked = gradesFor({ student: "Student Three", id: "13" });
  const sheet = sheetOf(MOODLE_SHEET);
  assertEquals(fillSheet(sheet, "Grade", marked).warnings.slice(2), [
    "Student Three's grade of 7.00 is replaced by 70.",
    "Student Three's comment is replaced by the feedback.",
  ]);
  assertEquals(fillSheet(sheet, "Grade", marked).warnings.slice(2), []);

  const canvas = sheetOf(
    CANVAS_SHEET.replace("4.00,,", "4.00,EX,").replace("3.00,,", "3.00,7.00,"),
  );
  assertEquals(fillSheet(canvas, "Lazy Red (502)", CANVAS_CLASS), {
    filled: 1,
    warnings: ["Ö, Student is excused, and is left as in the sheet."],
  });
  assertStringIncludes(canvas.toString(), "4.00,EX,80");
});

/** Eight students did an exercise, and the first few of them a project that does not compile. */
function withProjects(count: number, weights: Record<string, number> = {}) {
  const tasks = [
    { id: "one", title: "One", rubric: [] },
    {
      id: "zoo",
      title: "A zoo",
      rubric: [{ id: "w", title: "Write-up", outOf: 5 }],
      stageTitles: ["Lions", "Cages"],
    },
  ];
  const submissions = Array.from({ length: 8 }, (_, at): Submission =>
    submission(
      { student: `s${at}`, file: `${at}`, work: { one: "", ...at < count && { zoo: "" } } },
    ));
  const check = { title: "It roars", group: "behaviour", passed: true } as const;
  const marks = submissions.flatMap((it, at) => {
    const mark = { ...it, passed: false, score: 0, outOf: 2 };
    const hidden = {
      ...check,
      title: "It is 77",
      feedback: "Expected 77.",
      passed: false,
      isHidden: true,
    };
    return [{ ...mark, exercise: "one", checks: [check, hidden] }, {
      ...mark,
      exercise: "zoo",
      problem: at === 0 ? "It does not compile." : undefined,
      checks: [1, 2].map((stage) => ({ ...check, stage, passed: at > 0 })),
    }];
  });
  return gradesOf(submissions, marks, tasks, { weights, rubric: [], judgements: {} });
}

Deno.test("a task that few handed in is named, and weight 0 leaves it out with its rubric", () => {
  assertEquals([2, 3].map((count) => rareTasksIn(withProjects(count)).map(({ task }) => task.id)), [
    ["zoo"],
    [],
  ]);
  assertEquals(withProjects(1, { "zoo/1": 0 }).outOf, 8);
  for (const grades of [withProjects(1, { zoo: 0 }), withProjects(1, { "zoo/1": 0, "zoo/2": 0 })]) {
    assertEquals([grades.outOf, rareTasksIn(grades)], [2, []]);
    assertEquals(/zoo|Write-up/.test(feedbackSheets(grades)["s0.txt"]), false);
  }
});

Deno.test("stages go by their titles, code that was not tried is noted, and hidden checks stay so", () => {
  const [head, broken, sound] = gradeRows(withProjects(8));
  assertEquals([head[3], broken.at(-1), sound.at(-1)], [
    "zoo/1 Lions (1)",
    "zoo: It does not compile.",
    "",
  ]);
  const sheet = feedbackSheets(withProjects(8))["s1.txt"];
  assertMatch(sheet, /stage 1 \(Lions\): 1 of 1\s+✓ It roars\s+A zoo, stage 2 \(Cages\)/);
  assertEquals([sheet.includes("✗ A hidden check"), sheet.includes("77")], [true, false]);
});

Deno.test("a group's grade goes to its members, and never to whoever has the group's number", () => {
  const grades = gradesFor({ student: "Otters", id: "12" });
  const rows = ["11,Ida,Otters", "12,Bo,Wrens", "13,Cy,Otters"].map((it) => `${it},,10\n`).join("");
  const gradesIn = (heading: string) => {
    const sheet = sheetOf(`Identifier,Full name,${heading},Grade,Maximum Grade\n${rows}`);
    fillSheet(sheet, "Grade", grades);
    return sheet.students.map((it) => sheet.entryOf(it, "Grade").grade);
  };
  assertEquals([gradesIn("Group"), gradesIn("Status")], [["7", "", "7"], ["", "", ""]]);
});

Deno.test("Canvas's split names are read, and its own totals are no column to fill", () => {
  const sheet = sheetOf(
    "LastName,FirstName,ID,Quiz (5),Current Score (2026)\nPoints Possible,,,8,(read only)\nLee,Ann,7,,",
  );
  const [ann] = sheet.students;
  assertEquals([sheet.gradeColumns, ann.name, sheet.mostFor(ann, "Quiz (5)")], [
    ["Quiz (5)"],
    "Ann Lee",
    8,
  ]);
});

Deno.test("a score for an earlier attempt holds the grade back", () => {
  const grades = gradesFor({ student: "Student Ö", id: "11", attempt: "second" });
  assertEquals(gradeRows(grades)[1].slice(5, 8), ["", "10", ""]);
  assertEquals(fillSheet(sheetOf(MOODLE_SHEET), "Grade", grades).filled, 0);
});

Deno.test("a failing checker gives no grade and stops nobody, and only that work is marked again", async () => {
  const tried: unknown[] = [];
  const checks = [{ title: "It works", group: "behaviour", passed: true }] as const;
  const task: Task = {
    ...{ id: "one", title: "One", edition: "1", rubric: [], teachingFor: () => ({}) },
    refuse: (problem) => ({ passed: false, problem, checks }),
    mark: (answer) =>
      tried.push(answer) === 1
        ? Promise.reject(new Error("Crashed."))
        : Promise.resolve({ passed: true, checks }),
  };
  const all = ["a", "b"].map((source) => submission({ student: source, source }));
  const verdicts = new Map();
  const causes = async () =>
    gradesOf(all, await markAll(all, [task], { verdicts }), [task], {
      weights: {},
      rubric: [],
      judgements: {},
    })
      .rows.map(({ ungraded }) => ungraded);
  assertEquals(await causes(), [
    "The checker could not finish one. Crashed. Mark it again.",
    undefined,
  ]);
  assertEquals([await causes(), tried], [[undefined, undefined], ["a", "b", "a"]]);
});
