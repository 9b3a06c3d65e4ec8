import { closest } from "fastest-levenshtein";
import { WORKSHOP_FILE, workshopCode } from "../../compiler/code.ts";
import type { Compiler } from "../../compiler/compiler.ts";
import { OWN_GAME } from "../../runs/run_spec.ts";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import type { GuestProgram } from "../../xray/source_index.ts";
import { whyNotSwitchOff } from "../../xray/what_if.ts";
import { type CodeBlock, codeOf, type Lesson, lineOf, type Scene, type Step } from "../lesson.ts";
import { Mistake } from "../mistake.ts";
import type { ProjectStager } from "./project_stager.ts";

/** Compiles a lesson's code and checks every name in it against the real source. */
export function prepareLesson(
  lesson: Lesson,
  compiler: Compiler,
  textbook: Hierarchy,
  projects?: ProjectStager,
): Lesson {
  const steps = lesson.steps.map((step) => prepareStep(step, compiler, textbook, projects));
  return { ...lesson, steps };
}

/** A `ts change` step as it is once the learner has made the edit that it asks for. */
export function changedStep(step: Step, compiler: Compiler): Step | undefined {
  const change = step.claims?.change;
  if (change === undefined) return undefined;
  const block = codeOf(step, "ts", "change")!;
  const program = compile(
    { ...block, code: block.code.replace(change.from, () => change.to) },
    compiler,
  );
  return {
    ...step,
    blocks: [block],
    program,
    claims: { expect: change.expect },
  };
}

export function prepareStep(
  step: Step,
  compiler: Compiler,
  textbook: Hierarchy,
  projects: ProjectStager | undefined,
): Step {
  const running = codeOf(step, "ts", "run", "change");
  const checked = codeOf(step, "ts", "check");
  const staged = step.scene?.project === undefined ? undefined : projects?.stage(step.scene);
  const scene = staged?.scene ?? step.scene;
  const program = staged?.program ?? (running && compile(running, compiler, scene === undefined));
  // A snippet may use the classes that the step's program declares, or import its project's.
  const files = checked &&
    { ...staged?.files, [WORKSHOP_FILE]: `${running?.code ?? ""}\n${checked.code}` };
  const complaints = files &&
    compiler.check({ files, hasGlobals: true }).map(({ message }) => message);
  const hierarchy = textbook.with(program?.index);
  for (const { names, lines } of step.blocks.filter((block) => block.type === "quote")) {
    names.forEach((name, at) => requireName(name, lines[at], hierarchy));
  }
  if (scene) checkNames(scene, hierarchy);
  return { ...step, scene, program, complaints };
}

function compile(
  { code: text, line }: CodeBlock,
  compiler: Compiler,
  needsSteps = false,
): GuestProgram {
  const code = workshopCode(text);
  const [complaint] = compiler.check(code);
  if (complaint) throw new Mistake(line + complaint.line, complaint.message);
  const stepped = needsSteps ? compiler.compileGuest(code, { hasSteps: true }) : undefined;
  return { ...compiler.compileGuest(code), scriptWithSteps: stepped?.script };
}

function checkNames(scene: Scene, hierarchy: Hierarchy): void {
  const { at, breakOn, without, hide, diagram, spec } = scene;
  const named = { at, break: breakOn, without, hide, diagram: diagram?.classes };
  for (const [setting, names = []] of Object.entries(named)) {
    for (const [item, name] of [names].flat().entries()) {
      // Every class has a constructor, whether or not it is written out.
      requireName(name.replace(/\.constructor$/, ""), lineOf(scene, setting, item), hierarchy);
    }
  }
  const game = spec.world === OWN_GAME ? spec.ownWorld?.className : undefined;
  if (game !== undefined && !hierarchy.descendsFrom(game, "Game")) {
    const cause = `The step's code needs a class ${game} that extends Game.`;
    throw new Mistake(lineOf(scene, "game"), cause);
  }
  const known = new Set(
    hierarchy.classes.flatMap(({ members }) => members.map(({ name }) => name)),
  );
  const unknown = scene.only.findIndex((name) => !known.has(name));
  if (unknown >= 0) {
    const name = scene.only[unknown];
    const cause = `No class has a member called ${name}.${nearestTo(name, [...known])}`;
    throw new Mistake(lineOf(scene, "only", unknown), cause);
  }
  const override = hierarchy.member(without ?? "");
  const refusal = without &&
    (override ? whyNotSwitchOff(override, hierarchy) : `"without" needs a method.`);
  if (refusal) throw new Mistake(lineOf(scene, "without"), refusal);
}

function requireName(name: string, line: number, hierarchy: Hierarchy): void {
  const [className, memberName] = name.split(".");
  const named = hierarchy.classNamed(className);
  if (named === undefined) {
    const hint = nearestTo(className, hierarchy.classes.map((it) => it.name));
    throw new Mistake(line, `There is no class called ${className}.${hint}`);
  }
  if (memberName === undefined || hierarchy.member(name)) return;
  const inherited = hierarchy.versionsOf(className, memberName)[0];
  const hint = inherited
    ? ` It inherits ${inherited.id}.`
    : nearestTo(memberName, named.members.map((it) => it.name));
  throw new Mistake(line, `${className} declares no ${memberName}.${hint}`);
}

function nearestTo(name: string, names: readonly string[]): string {
  return names.length > 0 ? ` The nearest is ${closest(name, names)}.` : "";
}
