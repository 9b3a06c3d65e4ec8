import { assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import { GradeSheet } from "../../src/formats/grade_sheet.ts";
import type { Submission } from "../../src/marking/class/submission.ts";
import { feedbackSheets } from "../../src/marking/grades/feedback_sheet.ts";
import { columnCalled, fillSheet } from "../../src/marking/grades/fill_sheet.ts";
import { gradeRows, gradesOf } from "../../src/marking/grades/grades.ts";
import { CANVAS_SHEET, MOODLE_SHEET } from "./class_work.ts";

const sheetOf = (text: string) => new GradeSheet(new TextEncoder().encode(text));

/** The first student passes everything, and each later one only the first check of each exercise. */
function gradesFor(...students: Omit<Submission, "file">[]) {
  const submissions = students.map((it, at) => ({ ...it, file: `${at}.ts` }));
  const marks = submissions.flatMap((it, at) =>
    ["one", "two"].map((exercise) => ({
      ...{ ...it, exercise, passed: at === 0, score: 0, outOf: 2 },
      checks: [true, at === 0].map((passed) => ({
        title: "`A` holds",
        group: "behaviour" as const,
        passed,
        feedback: "<b> did not.",
      })),
    }))
  );
  return gradesOf(submissions, marks, {
    weights: { two: 5 },
    rubric: [{ id: "r", title: "Style", outOf: 3 }],
    judgements: { "number 11": { r: { score: 2, comment: "Good names." } } },
  });
}

const CLASS = gradesFor({ student: "ostudent", id: "11" }, { student: "=two", id: "12" });

Deno.test("a student's row has weighted points, the rubric and a total", () => {
  assertEquals(gradeRows(CLASS), [
    ["student", "id", "one (2)", "two (5)", "Style (3)", "total", "out of", "percent", "notes"],
    ["ostudent", "11", "2", "5", "2", "9", "10", "90", ""],
    ["=two", "12", "1", "2.5", "", "3.5", "10", "35", ""],
  ]);
});

Deno.test("each student gets a sheet of their own, whatever they are called", () => {
  assertMatch(
    feedbackSheets(CLASS)["ostudent 11.txt"],
    /Total: 9 of 10.*two: 5 of 5.*Style: 2 of 3\s+Good names/s,
  );
  assertStringIncludes(feedbackSheets(CLASS)["=two 12.txt"], `✗ "A" holds: <b> did not.`);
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
    const rows = CLASS.rows.map((row) => ({ ...row, total: 3.3 }));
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
