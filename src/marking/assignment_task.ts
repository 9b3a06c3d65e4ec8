import {
  type Compilation,
  type Compiled,
  lineWords,
  wordsOf,
} from "../compiler/advice/diagnostic.ts";
import { isTestFile } from "../compiler/code.ts";
import {
  type Critique,
  DESIGN_POINTS,
  type DesignPoint,
} from "../compiler/design/design_points.ts";
import type { Assignment, Evidence, NamedCheck } from "../course/assignment.ts";
import type { CheckResult, Verdict } from "../course/exercise.ts";
import type { ProjectFiles } from "../formats/project/files.ts";
import { sourcesOf, textIn } from "../formats/project/texts.ts";
import { DESIGN_FILE, readDesign } from "../xray/uml/design.ts";
import type { Answer } from "./class/submission.ts";
import type { Violation } from "./examiner/rule.ts";
import { type Marker, refusal } from "./marker.ts";
import { TESTS_NOTICE, violationInNoticing } from "./noticing.ts";
import type { RubricLine } from "../course/assignment.ts";
import type { Task, Teaching } from "./task.ts";

const MOST_LINES_NAMED = 3;
const ASSERTS = /\bassert\w*\(|\bthrow\b/;

/** A result, with what a page can show of it. */
export interface StageResult extends CheckResult {
  readonly evidence?: Evidence;
  /** The lines that a point of design is about. */
  readonly lines?: Critique[DesignPoint];
}

/** Marks a project, stage by stage. */
export class AssignmentTask implements Task {
  readonly id: string;
  readonly title: string;
  readonly edition: string;
  readonly rubric: readonly RubricLine[];
  readonly stageTitles: readonly string[];
  readonly starter: ProjectFiles;
  readonly wantsProjects = true;

  constructor(private readonly assignment: Assignment, private readonly marker: Marker) {
    ({ id: this.id, title: this.title, edition: this.edition, rubric: this.rubric } = assignment);
    this.starter = assignment.starter;
    this.stageTitles = assignment.stages.map(({ title }) => title);
  }

  teachingFor(stage = 1): Teaching {
    return this.assignment.stages[stage - 1];
  }

  async mark(answer: Answer): Promise<Verdict> {
    const files = typeof answer === "string" ? { "main.ts": answer } : answer;
    try {
      const compilation = await this.compile(files);
      if (typeof compilation === "string") return this.refuse(compilation);
      const checks: CheckResult[] = [];
      for (const at of this.assignment.stages.keys()) {
        const results = await this.tryStage(at + 1, files, compilation);
        checks.push(...results.map(({ evidence: _evidence, lines: _lines, ...result }) => result));
      }
      return { passed: checks.every(({ passed }) => passed), checks };
    } catch (error) {
      return { ...this.refuse((error as Error).message), isInconclusive: true };
    }
  }

  refuse(problem: string): Verdict {
    const checks = this.assignment.stages.flatMap(({ named, own }, at) =>
      [...named, ...own ? refusal(own, problem).checks : []]
        .map(({ title, group }) => ({ title, group, stage: at + 1, passed: false }))
    );
    return { passed: false, problem, checks };
  }

  /** Throws the reason if the code cannot be tried at all. */
  async checkStage(stage: number, files: ProjectFiles): Promise<StageResult[]> {
    const compilation = await this.compile(files);
    if (typeof compilation === "string") throw new Error(compilation);
    return await this.tryStage(stage, files, compilation);
  }

  /** Gives the reason if the code itself is at fault, and throws if the compiler is. */
  private async compile(files: ProjectFiles): Promise<Required<Compilation> | string> {
    const { compiled, diagnostics } = await this.marker.gear.compile(
      { files: sourcesOf(files) },
      true,
    );
    if (compiled?.critique) return { compiled, diagnostics };
    return compiled
      ? "The project has no code but tests."
      : `It does not compile. ${wordsOf(diagnostics[0])}`;
  }

  private async tryStage(
    stage: number,
    files: ProjectFiles,
    compilation: Required<Compilation>,
  ): Promise<StageResult[]> {
    const { named, own } = this.assignment.stages[stage - 1];
    const rules = named.filter(({ name }) =>
      !Object.hasOwn(DESIGN_POINTS, name) && name !== TESTS_NOTICE.name
    );
    const violations = await this.examine(rules, files, compilation.compiled);
    const unnoticed = named.some(({ name }) => name === TESTS_NOTICE.name)
      ? await violationInNoticing({ files: sourcesOf(files) }, compilation.compiled, this.marker)
      : undefined;
    const results = named.map((check): StageResult => {
      const { name, title, group } = check;
      if (name === TESTS_NOTICE.name) {
        return { title, group, passed: !unnoticed, feedback: unnoticed?.words };
      }
      if (!rules.includes(check)) {
        return { title, group, ...judged(compilation.compiled.critique![name as DesignPoint]) };
      }
      const violation =
        (name === "tests-pass" ? violationInTestFiles(files, compilation) : undefined) ??
          violations[rules.indexOf(check)];
      return {
        title,
        group,
        passed: !violation,
        feedback: violation?.words,
        evidence: violation?.evidence,
      };
    });
    const verdict = own && await this.marker.experiment(own, compilation);
    if (verdict?.isInconclusive) throw new Error(verdict.problem);
    const theirs =
      verdict?.checks.map((it) => it.passed ? it : { feedback: verdict.problem, ...it }) ?? [];
    return [...results, ...theirs].map((it) => ({ ...it, stage }));
  }

  private async examine(
    rules: readonly NamedCheck[],
    files: ProjectFiles,
    compiled: Compiled,
  ): Promise<readonly (Violation | null)[]> {
    if (rules.length === 0) return [];
    const readme = Object.keys(files).find((path) => /^readme\.(md|txt)$/i.test(path));
    const violations = await this.marker.examine(compiled, {
      world: this.assignment.world,
      names: rules.map(({ name }) => name),
      testFiles: compiled.testFiles,
      writeUp: readme === undefined ? "" : textIn(files[readme]),
      designed: classesDesignedIn(files),
    });
    // Only a null is a pass, so that an answer which never came is none.
    return rules.map((_, at) =>
      violations?.[at] === undefined ? { words: "It gave no answer." } : violations[at]
    );
  }
}

function classesDesignedIn(files: ProjectFiles): string[] | undefined {
  if (!Object.hasOwn(files, DESIGN_FILE)) return undefined;
  try {
    return readDesign(textIn(files[DESIGN_FILE])).classes.map(({ name }) => name);
  } catch {
    return undefined;
  }
}

function judged(lines: Critique[DesignPoint]): Pick<StageResult, "passed" | "feedback" | "lines"> {
  if (lines.length === 0) return { passed: true };
  const named = lines.slice(0, MOST_LINES_NAMED).map(({ file, line, advice }) =>
    `${lineWords(file, line)}: ${advice}`
  );
  const more = lines.length > named.length
    ? [`There are ${lines.length - named.length} more.`]
    : [];
  return { passed: false, feedback: [...named, ...more].join(" "), lines };
}

function violationInTestFiles(
  files: ProjectFiles,
  { diagnostics, compiled }: Required<Compilation>,
): Violation | undefined {
  const error = diagnostics.find(({ file, severity }) => severity === "error" && isTestFile(file));
  if (error) return { words: `A test does not compile. ${wordsOf(error)}` };
  const asserts = compiled.testFiles.some((path) => ASSERTS.test(textIn(files[path])));
  return asserts ? undefined : { words: "No test asserts anything yet." };
}
