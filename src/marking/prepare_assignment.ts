import { closest } from "fastest-levenshtein";
import type { Compiler } from "../compiler/compiler.ts";
import { DESIGN_POINTS } from "../compiler/design/design_points.ts";
import type {
  Assignment,
  NamedCheck,
  Stage,
  WrittenAssignment,
  WrittenStage,
} from "../course/assignment.ts";
import type { Claim } from "../course/lesson.ts";
import { Mistake } from "../course/mistake.ts";
import { rulesOf } from "./examiner/syllabus.ts";
import { TESTS_NOTICE } from "./noticing.ts";
import { editionOf, prepareChecks } from "./prepare_exercise.ts";

/** Finds the checks that each stage names, and prepares those that the teacher wrote. */
export function prepareAssignment(written: WrittenAssignment, compiler: Compiler): Assignment {
  const { id, title, summaryHtml, world, rubric, starter } = written;
  const stages = written.stages.map((stage) => prepareStage(stage, written, compiler));
  const checks = stages.map(({ named, own }) => [named, own?.checks, own?.experiments]);
  if (stages.every(({ named, own }) => named.length === 0 && own === undefined)) {
    throw new Mistake(1, "An assignment needs at least one check.");
  }
  const edition = editionOf(JSON.stringify(checks));
  return { id, title, summaryHtml, world, rubric, starter, stages, edition };
}

function prepareStage(
  stage: WrittenStage,
  { world, solution }: WrittenAssignment,
  compiler: Compiler,
): Stage {
  const { line: _line, checks, named, ...brief } = stage;
  if (checks && !solution) {
    throw new Mistake(
      checks.line,
      `Checks of your own need a "ts solution" block, above the first stage.`,
    );
  }
  return {
    ...brief,
    named: named.map((name) => checkCalled(name, world)),
    own: checks &&
      { ...prepareChecks(solution!, checks, compiler), world: brief.scene?.spec.world ?? "forest" },
  };
}

function checkCalled({ text: name, line }: Claim, world: string | undefined): NamedCheck {
  const known: NamedCheck[] = [
    ...Object.entries(rulesOf(world)).map(([name, { words, group = "behaviour" }]) => ({
      name,
      title: words,
      group,
    })),
    TESTS_NOTICE,
    ...Object.entries(DESIGN_POINTS).map(([name, title]) => ({
      name,
      title,
      group: "design" as const,
    })),
  ];
  const found = known.find((it) => it.name === name);
  if (found) return found;
  throw new Mistake(
    line,
    `There is no check "${name}". The nearest is "${closest(name, known.map((it) => it.name))}".`,
  );
}
