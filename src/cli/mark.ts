import { realpathSync } from "node:fs";
import { join } from "node:path";
import { readLibrary } from "../build/bundling/library.ts";
import { everyAssignment } from "../build/course/assignment_files.ts";
import { everyExercise, exerciseCalled } from "../build/course/exercise_files.ts";
import { InputError } from "../core/input_error.ts";
import { EVERY_EXERCISE } from "../course/reading/read_exercise.ts";
import { csvFile, csvText, plainWords } from "../formats/csv.ts";
import { GradeSheet } from "../formats/grade_sheet.ts";
import { gatherClass, submissionsOf, warningOfStrays } from "../marking/class/gather.ts";
import {
  attemptedIn,
  type Mark,
  rowsOf,
  tallyOf,
  warningOfUnmarked,
} from "../marking/gradebook.ts";
import { classReport } from "../marking/grades/class_report.ts";
import { feedbackSheets } from "../marking/grades/feedback_sheet.ts";
import { columnCalled, fillSheet, FRESH_WORKSHEET } from "../marking/grades/fill_sheet.ts";
import { gradeRows, type Grades, gradesOf, MAX_POINTS } from "../marking/grades/grades.ts";
import { PRACTICE } from "../marking/grades/practice_grade.ts";
import { rareTasksIn } from "../marking/grades/rare_tasks.ts";
import { resemblancesAmong } from "../marking/resemblance.ts";
import type { Submission } from "../marking/class/submission.ts";
import type { Task } from "../marking/task.ts";
import type { Command } from "./command.ts";
import { isFeedbackSheet, isTableOfMarks } from "./marking/own_output.ts";
import { listText, reportText, tableOf } from "./marking/printed.ts";
import { deliveryAt } from "./marking/submission_files.ts";
import { lessonFolderIn } from "./system/lesson_source.ts";
import { Flags } from "./system/flags.ts";
import { print, warn } from "./system/output.ts";
import { readFile } from "./system/read_file.ts";
import { FORCE, requireReplaceable } from "./system/replacing.ts";
import { writeFile } from "./system/write_file.ts";

export const command: Command = {
  help: `Usage: heirloom mark ID PATH… [--json|--csv] [--by-student] [--out FILE] [--lessons DIR]

Marks submissions, with hidden checks too. The exit status is 0 only if all pass.

  ID               an exercise or assignment, or "${EVERY_EXERCISE}" for each that a hand-in has code for
  PATH             a .ts file, a hand-in, a project, a folder of them, or Moodle's or Canvas's zip
  --list           who handed in what, which files count and what is in doubt. It marks nothing
  --json           every check of every submission
  --csv            the table as CSV
  --by-student     a gradebook: one row a student, with a total
  --weights LIST   what exercises are worth, as in 03-lazy-red=10,04-mayfly=5. Otherwise a point a check.
                   An assignment's ID sets each of its stages, and 0 leaves a task out.
                   practice=10 gives up to 10 points for the topics mastered in practice
  --out FILE       also write the table to a file that Excel opens; with --json, the JSON
  --sheet FILE     fill in Moodle's grading worksheet or Canvas's export, and write that to --out
  --column WORDS   which of the sheet's assignments to fill in
  --feedback DIR   write a feedback sheet for each student
  --force          let --out and --feedback replace files that this command did not write
  --report         print what to teach again, in place of the marks
  --lessons DIR    add your own exercises and assignments`,

  async run(args): Promise<number> {
    const flags = new Flags(
      args,
      ["lessons", "weights", "out", "sheet", "column", "feedback"],
      ["json", "csv", "by-student", "report", "list", FORCE],
    );
    const [id, ...paths] = flags.words;
    if (paths.length === 0) {
      throw new InputError("Name an exercise and at least one file. --help shows the usage.");
    }
    if (flags.has("json") && flags.has("csv")) throw new InputError("Choose --json or --csv.");
    const [weights, fill] = [weightsIn(flags.text("weights")), await sheetFiller(flags)];
    const out = flags.text("out");
    // A filled sheet can only be recognised once the grades are known.
    if (out !== undefined && !fill) requireReplaceable([out], isTableOfMarks, flags);
    const known = [
      ...everyExercise(await lessonFolderIn(flags)),
      ...everyAssignment(await lessonFolderIn(flags)),
    ];
    const named = id === EVERY_EXERCISE ? undefined : exerciseCalled(id, known);
    const wantsTotals = ["by-student", "sheet", "feedback"].some((name) => flags.has(name));
    const gathered = await gatherClass(paths.map(deliveryAt), {
      ids: known.map(({ id }) => id),
      wantsProjects: named !== undefined && "stages" in named,
      starter: typeof named?.starter === "string" ? named.starter : undefined,
    });
    const [submissions, strays] = [submissionsOf(gathered), warningOfStrays(gathered)];
    if (submissions.length === 0) {
      throw new InputError(plainWords(`There is nothing to mark. ${strays}`));
    }
    if (strays) warn(plainWords(strays));
    if (flags.has("list")) {
      print(listText(submissions, known));
      return submissions.some(({ problem }) => problem) ? 1 : 0;
    }
    const chosen = named
      ? [named]
      : attemptedIn(submissions, known, flags.has("report") || weights[PRACTICE] > 0);
    // Imported here, so that a mistake in the arguments is reported before the compiler has loaded.
    const { markWithProgress, tasksInProcesses } = await import("./marking/mark_in_processes.ts");
    const tasks = await tasksInProcesses(chosen);
    const marks = await markWithProgress(submissions, tasks);
    const grades = gradesOf(submissions, marks, tasks.map((it) => ({ ...it, rubric: [] })), {
      weights,
      rubric: [],
      judgements: {},
    });
    requireParts(Object.keys(weights).filter((name) => name !== PRACTICE), grades);
    const { printed, saved } = writtenForms(marks, grades, flags);
    const filled = fill?.(grades);
    const sheets = Object.entries(flags.has("feedback") ? feedbackSheets(grades) : {})
      .map(([name, text]) => [join(flags.text("feedback")!, name), text]);
    requireReplaceable(sheets.map(([path]) => path), isFeedbackSheet, flags);
    if (filled !== undefined) {
      requireReplaceable([out!], (text) => isFilledEarlier(text, filled, grades, flags), flags);
    }
    if (flags.has("report")) {
      const { everyLesson } = await import("../build/course/lesson_files.ts");
      print(
        reportText(
          classReport(submissions, marks, tasks, everyLesson(await lessonFolderIn(flags))),
        ),
      );
    } else print(printed);
    if (out !== undefined) writeFile(out, filled ?? saved);
    for (const [path, text] of sheets) writeFile(path, text);
    warnOfCopies(submissions, tasks);
    if (wantsTotals) warnOfTotals(grades, tasks);
    const unmarked = named ? undefined : warningOfUnmarked(submissions, known);
    if (unmarked) warn(unmarked);
    return marks.every(({ passed }) => passed) && !unmarked ? 0 : 1;
  },
};

function warnOfCopies(submissions: readonly Submission[], tasks: readonly Task[]): void {
  if (!tasks.some(({ starter }) => starter)) return;
  for (const { words, pairs: [pair] } of resemblancesAmong(submissions, tasks, readLibrary())) {
    const files = `Compare “${pair.path}” with “${pair.otherPath}”, as the marking page does.`;
    warn(plainWords(`${words} ${files} This changes no mark.`));
  }
}

function warnOfTotals(grades: Grades, tasks: readonly Task[]): void {
  for (const { submission, ungraded } of grades.rows) {
    if (ungraded) warn(plainWords(`${submission.student} gets no grade. ${ungraded}`));
  }
  for (const { task, words } of rareTasksIn(grades)) {
    warn(`${words} To leave it out, add --weights ${task.id}=0.`);
  }
  if (
    tasks.some(({ id, rubric }) => rubric.length > 0 && grades.counted.some((it) => it.id === id))
  ) {
    warn("These totals leave out the rubric, which is scored on the marking page.");
  }
}

function writtenForms(
  marks: readonly Mark[],
  grades: Grades,
  flags: Flags,
): { printed: string; saved: string } {
  const byStudent = flags.has("by-student");
  if (flags.has("json")) {
    const students = grades.rows.map((
      { submission: { student, id, isLate, notes }, total, marks, ungraded },
    ) => (
      {
        student,
        id,
        isLate,
        notes,
        total: ungraded ? null : total,
        outOf: grades.outOf,
        ungraded,
        marks,
      }
    ));
    const json = JSON.stringify(byStudent ? students : marks, null, 2);
    return { printed: json, saved: `${json}\n` };
  }
  const rows = byStudent ? gradeRows(grades) : rowsOf(marks);
  // The file's name is left out: it would push the feedback off the screen.
  const table = tableOf(byStudent ? rows : rows.map((cells) => cells.slice(0, -1)));
  return {
    printed: flags.has("csv") ? csvText(rows) : `${table}\n\n${tallyOf(marks)}`,
    saved: csvFile(rows),
  };
}

/** Reads the sheet at once, so that a wrong one is refused before the class is marked. */
async function sheetFiller(flags: Flags): Promise<((grades: Grades) => string) | undefined> {
  if (!flags.has("sheet")) return undefined;
  if (!flags.has("out")) {
    throw new InputError("--sheet needs --out, to say where the filled one goes.");
  }
  const sheet = new GradeSheet(await readFile(flags.text("sheet")!));
  const column = columnCalled(sheet, flags.text("column"));
  return (grades) => {
    const { filled, warnings } = fillSheet(sheet, column, grades);
    for (const warning of warnings) warn(plainWords(warning));
    warn(`Grades written for ${sheet.site}: ${filled}.`);
    if (sheet.site === "Moodle") warn(FRESH_WORKSHEET);
    return sheet.toString();
  };
}

/** Whether `--out` holds the same sheet, and differs only in the cells that are filled in now. */
function isFilledEarlier(text: string, filled: string, grades: Grades, flags: Flags): boolean {
  const [given, out] = [flags.text("sheet")!, flags.text("out")!].map((it) => realpathSync(it));
  if (given === out) return false;
  try {
    const sheet = new GradeSheet(new TextEncoder().encode(text));
    fillSheet(sheet, columnCalled(sheet, flags.text("column")), grades);
    return sheet.toString() === filled;
  } catch {
    return false;
  }
}

function weightsIn(list = ""): Record<string, number> {
  return Object.fromEntries(
    list.split(",").filter((it) => it.trim()).map((entry) => {
      const [, name, points] = /^\s*(\S+?)\s*=\s*(\d+(?:\.\d+)?)\s*$/.exec(entry) ?? [];
      if (Number(points) <= MAX_POINTS) return [name, Number(points)];
      throw new InputError(`A weight is like 03-lazy-red=10, up to ${MAX_POINTS}, not "${entry}".`);
    }),
  );
}

function requireParts(weighted: readonly string[], { parts }: Grades): void {
  const names = parts.map(({ name }) => name);
  const stranger = weighted.find((it) =>
    !parts.some(({ name, task }) => [name, task.id].includes(it))
  );
  if (stranger === undefined) return;
  throw new InputError(
    `--weights names "${stranger}", but what was marked is ${names.join(", ")}.`,
  );
}
