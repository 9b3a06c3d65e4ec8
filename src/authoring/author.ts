import type { Compiler } from "../compiler/compiler.ts";
import type { Assignment, WrittenAssignment } from "../course/assignment.ts";
import { misspeltCountsIn } from "../course/checking/misspelt_counts.ts";
import { changedStep, prepareStep } from "../course/checking/prepare.ts";
import { ProjectStager, type ProjectToStage } from "../course/checking/project_stager.ts";
import type { Exercise, WrittenExercise } from "../course/exercise.ts";
import type { Step } from "../course/lesson.ts";
import { Mistake } from "../course/mistake.ts";
import { type AuditPlan, planAudit } from "../marking/audit/audit.ts";
import { prepareAssignment } from "../marking/prepare_assignment.ts";
import { prepareTeachersExercise } from "../marking/prepare_exercise.ts";
import { Hierarchy } from "../xray/hierarchy.ts";
import type { SourceIndex } from "../xray/source_index.ts";

/** A `Mistake` as it crosses from a worker. */
export type Finding = Pick<Mistake, "line" | "message">;
export type Attempt<Made> = { readonly made: Made } | { readonly mistake: Finding };

export interface PreparedStep {
  readonly step: Step;
  /** The same once the edit that it asks for is made, if it asks for one. */
  readonly changed?: Step;
  readonly doubts: readonly Finding[];
}

/** Does the compiler's part of reading a course, for a page. It runs none of the course's code. */
export class Author {
  constructor(private readonly compiler: Compiler) {}

  /** `project` has the files of the project that the step's scene names. */
  prepareStep(written: Step, index: SourceIndex, project: ProjectToStage): Attempt<PreparedStep> {
    return attempt(() => {
      const [{ compiler }, textbook] = [this, new Hierarchy(index)];
      const projects = new ProjectStager(compiler, textbook, () => project);
      const step = prepareStep(written, compiler, textbook, projects);
      const doubts = misspeltCountsIn(step, textbook).map(findingOf);
      return { step, changed: changedStep(step, compiler), doubts };
    });
  }

  prepareExercise(written: WrittenExercise): Attempt<Exercise> {
    return attempt(() => prepareTeachersExercise(written, this.compiler));
  }

  prepareAssignment(written: WrittenAssignment): Attempt<Assignment> {
    return attempt(() => prepareAssignment(written, this.compiler));
  }

  planAudit(written: WrittenExercise): Attempt<AuditPlan> {
    return attempt(() => planAudit(written, this.compiler));
  }
}

function attempt<Made>(make: () => Made): Attempt<Made> {
  try {
    return { made: make() };
  } catch (error) {
    if (error instanceof Mistake) return { mistake: findingOf(error) };
    throw error;
  }
}

function findingOf({ line, message }: Mistake): Finding {
  return { line, message };
}
