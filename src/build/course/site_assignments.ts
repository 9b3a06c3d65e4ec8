import { Adviser } from "../../compiler/advice/adviser.ts";
import { wordsOf } from "../../compiler/advice/diagnostic.ts";
import { workshopCode } from "../../compiler/code.ts";
import type { Compiler } from "../../compiler/compiler.ts";
import type { Assignment, WrittenAssignment } from "../../course/assignment.ts";
import { Mistake, noting } from "../../course/mistake.ts";
import { sourcesOf } from "../../formats/project/texts.ts";
import { feedbackOf } from "../../marking/gradebook.ts";
import { prepareAssignment } from "../../marking/prepare_assignment.ts";
import { processMarker } from "./process_marker.ts";
import { readAssignmentFolder } from "./assignment_files.ts";
import { OWN_LESSONS } from "./lesson_folder.ts";

/** The assignments that come with Heirloom. The tests mark their starters and solutions. */
export function ownAssignments(compiler: Compiler, mistakes: string[]): Assignment[] {
  return readAssignmentFolder(OWN_LESSONS, mistakes)
    .flatMap((it) => noting(mistakes, it.file, () => prepareAssignment(it, compiler)));
}

/** A teacher's assignments. Each starter must compile, and the solution pass the checks written for it. */
export async function teacherAssignments(
  folder: string,
  compiler: Compiler,
  modulesScript: string,
  mistakes: string[],
  warnings: string[] = [],
): Promise<Assignment[]> {
  const adviser = new Adviser(compiler);
  const faultIn = async (
    written: WrittenAssignment,
    { stages }: Assignment,
  ): Promise<Mistake | undefined> => {
    const { compiled, diagnostics } = adviser.compile({ files: sourcesOf(written.starter) });
    if (!compiled) {
      return new Mistake(1, `The starter does not compile. ${wordsOf(diagnostics[0])}`);
    }
    const marker = await processMarker(modulesScript, (it) => Promise.resolve(adviser.compile(it)));
    for (const [at, { own }] of stages.entries()) {
      const verdict = own &&
        await marker.experiment(own, adviser.compile(workshopCode(written.solution!.code)));
      if (verdict?.passed === false) {
        return new Mistake(
          written.stages[at].checks!.line,
          `The solution fails. ${feedbackOf(verdict)}`,
        );
      }
    }
  };
  const assignments: Assignment[] = [];
  for (const it of readAssignmentFolder(folder, mistakes, warnings)) {
    const [assignment] = noting(mistakes, it.file, () => prepareAssignment(it, compiler));
    const fault = assignment && await faultIn(it, assignment);
    if (fault) mistakes.push(fault.in(it.file));
    else if (assignment) assignments.push(assignment);
  }
  return assignments;
}
