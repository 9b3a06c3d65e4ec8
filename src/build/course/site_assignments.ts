import { Adviser } from "../../compiler/advice/adviser.ts";
import { mistakeInAssignment } from "../../authoring/trying.ts";
import type { Compiler } from "../../compiler/compiler.ts";
import type { Assignment } from "../../course/assignment.ts";
import { noting } from "../../course/mistake.ts";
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
  const marker = await processMarker(modulesScript, (it) => Promise.resolve(adviser.compile(it)));
  const assignments: Assignment[] = [];
  for (const it of readAssignmentFolder(folder, mistakes, warnings)) {
    const [assignment] = noting(mistakes, it.file, () => prepareAssignment(it, compiler));
    const fault = assignment && await mistakeInAssignment(it, assignment, marker);
    if (fault) mistakes.push(fault.in(it.file));
    else if (assignment) assignments.push(assignment);
  }
  return assignments;
}
