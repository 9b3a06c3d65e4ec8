import type { Compiler } from "../../compiler/compiler.ts";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import type { GuestProgram } from "../../xray/source_index.ts";
import { whyNotSwitchOff } from "../../xray/what_if.ts";
import { type CodeBlock, codeOf, type Lesson, type Step } from "../lesson.ts";
import { Mistake } from "../mistake.ts";

/** Compiles a lesson's code and checks every name in it against the real source. */
export function prepareLesson(lesson: Lesson, compiler: Compiler, textbook: Hierarchy): Lesson {
  return { ...lesson, steps: lesson.steps.map((step) => prepareStep(step, compiler, textbook)) };
}

/** A `ts change` step as it is once the learner has made the edit that it asks for. */
export function changedStep(step: Step, compiler: Compiler): Step | undefined {
  const { change } = step.scene;
  if (change === undefined) return undefined;
  const block = codeOf(step, "ts", "change")!;
  const program = compile(
    { ...block, code: block.code.replace(change.from, () => change.to) },
    compiler,
  );
  return {
    ...step,
    blocks: [],
    program,
    scene: { ...step.scene, expect: change.expect, change: undefined },
  };
}

function prepareStep(step: Step, compiler: Compiler, textbook: Hierarchy): Step {
  const running = codeOf(step, "ts", "run", "change");
  const checked = codeOf(step, "ts", "check");
  const program = running && compile(running, compiler);
  // A snippet may use the classes that the step's program declares.
  const snippet = checked && `${running?.code ?? ""}\n${checked.code}`;
  const complaints = snippet === undefined
    ? undefined
    : compiler.check(snippet).map(({ message }) => message);
  checkNames(step, textbook.with(program?.index));
  return { ...step, program, complaints };
}

function compile({ code, line }: CodeBlock, compiler: Compiler): GuestProgram {
  const [complaint] = compiler.check(code);
  if (complaint) throw new Mistake(line + complaint.line, complaint.message);
  return compiler.compileGuest(code);
}

function checkNames({ blocks, scene }: Step, hierarchy: Hierarchy): void {
  const { at, breakOn, without, hide, diagram, line } = scene;
  for (const block of blocks) {
    if (block.type === "quote") {
      block.names.forEach((name) => requireName(name, block.line, hierarchy));
    }
  }
  for (const name of [at, breakOn, without, ...hide, ...diagram?.classes ?? []]) {
    // Every class has a constructor, whether or not it is written out.
    if (name !== undefined) requireName(name.replace(/\.constructor$/, ""), line, hierarchy);
  }
  const game = scene.spec.ownWorld?.className;
  if (game !== undefined && !hierarchy.descendsFrom(game, "Game")) {
    throw new Mistake(line, `The step's code needs a class ${game} that extends Game.`);
  }
  const known = new Set(
    hierarchy.classes.flatMap(({ members }) => members.map(({ name }) => name)),
  );
  const unknown = scene.only.find((name) => !known.has(name));
  if (unknown !== undefined) throw new Mistake(line, `No class has a member called ${unknown}.`);
  const override = hierarchy.member(without ?? "");
  const refusal = without &&
    (override ? whyNotSwitchOff(override, hierarchy) : `"without" needs a method.`);
  if (refusal) throw new Mistake(line, refusal);
}

function requireName(name: string, line: number, hierarchy: Hierarchy): void {
  const [className, memberName] = name.split(".");
  if (!hierarchy.classNamed(className)) {
    throw new Mistake(line, `There is no class called ${className}.`);
  }
  if (memberName === undefined || hierarchy.member(name)) return;
  const inherited = hierarchy.versionsOf(className, memberName)[0];
  const hint = inherited ? ` It inherits ${inherited.id}.` : "";
  throw new Mistake(line, `${className} declares no ${memberName}.${hint}`);
}
