// Reads a course in the page, with the reader, compiler and rehearsal that `--lessons` uses.
import { SOURCE_INDEX } from "built:index";
import { REHEARSAL_SCRIPT } from "built:rehearsal";
import type { Attempt, Author, Finding } from "../../../authoring/author.ts";
import {
  GLOSSARY_SLUG,
  kindOf,
  MAX_BYTES,
  pathsOf,
  projectAt,
  surroundingsOf,
  toStage,
} from "../../../authoring/course_files.ts";
import { REHEARSAL_SECONDS, rehearseConfined, type Theatre } from "../../../authoring/rehearsal.ts";
import { mistakeInAssignment, mistakeInExercise } from "../../../authoring/trying.ts";
import type { Assignment } from "../../../course/assignment.ts";
import type { Exercise, WrittenExercise } from "../../../course/exercise.ts";
import type { Lesson, Step } from "../../../course/lesson.ts";
import { Mistake } from "../../../course/mistake.ts";
import { slugOf, stemOf } from "../../../course/reading/names.ts";
import { readAssignment } from "../../../course/reading/read_assignment.ts";
import { readExercise } from "../../../course/reading/read_exercise.ts";
import { readLesson } from "../../../course/reading/read_lesson.ts";
import type { Surroundings } from "../../../course/reading/surroundings.ts";
import { BadLine } from "../../../formats/bad_line.ts";
import { bytesIn, type ProjectFiles } from "../../../formats/project/files.ts";
import { textIn } from "../../../formats/project/texts.ts";
import { Channel } from "../../../sandbox/channel/channel.ts";
import { framePort, HUSH_SCRIPT } from "../../../sandbox/channel/frame_port.ts";
import { AdviserLine } from "../../../sandbox/compiling/adviser_line.ts";
import { compilerChannel } from "../../code/page_adviser.ts";
import { marker } from "../workshop/exercises/page_marker.ts";
import { OURS } from "./ours.ts";

export const author: AdviserLine<Author> = new AdviserLine(compilerChannel);

const THEATRE: Theatre = {
  textbook: { index: SOURCE_INDEX, script: marker.gear.modulesScript },
  workerScript: `${REHEARSAL_SCRIPT};${HUSH_SCRIPT}`,
  confine: (script) =>
    new Channel((listener) => framePort(script, listener), { seconds: REHEARSAL_SECONDS }),
};
const OUR_OUTLINES = OURS.lessons.map(({ slug, formerSlug, steps }) => (
  { slug, formerSlug, stepTitles: steps.map(({ title }) => title) }
));

interface Preparing {
  /** A lesson's step at this line is compiled first. */
  readonly line?: number;
  readonly signal?: AbortSignal;
  readonly onStep?: () => void;
}

/** One file of a course as it is being read. It fills in as the work goes on. */
export class FileCheck {
  readonly mistakes: Finding[] = [];
  readonly warnings: Finding[] = [];
  lesson: Lesson | undefined;
  /** The lesson's steps, each from when it is compiled. */
  readonly steps: (Step | undefined)[] = [];
  written: WrittenExercise | undefined;
  exercise: Exercise | undefined;
  assignment: Assignment | undefined;
  private readonly changedSteps: Step[] = [];
  private tryIt: (() => Promise<Mistake | undefined>) | undefined;

  /** A mark depends on no lesson, and the page that marks may lack the one that a task names. */
  constructor(
    private readonly files: ProjectFiles,
    readonly path: string,
    private readonly purpose: "teaching" | "marking" = "teaching",
  ) {}

  /** Reads and compiles it, and runs none of its code. */
  async prepare(preparing: Preparing = {}): Promise<this> {
    await this.noting(async () => {
      const kind = kindOf(this.path);
      if (kind === undefined || !Object.hasOwn(this.files, this.path)) return;
      if (kind === "lesson") return await this.prepareLesson(preparing);
      this.requireOwnId(MAX_BYTES[kind]);
      if (kind === "exercise") await this.prepareExercise();
      else await this.prepareAssignment();
    });
    return this;
  }

  /** Runs its code in the sandbox, to see that what it claims is true. */
  async rehearse(): Promise<this> {
    if (this.mistakes.length > 0) return this;
    await this.noting(async () => {
      const found = this.lesson
        ? await rehearseConfined([...this.lesson.steps, ...this.changedSteps], THEATRE)
        : [await this.tryIt?.() ?? []].flat();
      this.mistakes.push(...found);
    });
    return this;
  }

  private get text(): string {
    return textIn(this.files[this.path]);
  }

  private get surroundings(): Surroundings {
    const around = surroundingsOf(this.path, this.files, { ...OURS, lessons: OUR_OUTLINES });
    const lessonCalled = this.purpose === "teaching" ? around.lessonCalled : undefined;
    return { ...around, lessonCalled, warn: (doubt) => this.warnings.push(doubt) };
  }

  private get otherSlugs(): string[] {
    const others = pathsOf("lesson", this.files).filter((path) => path !== this.path);
    return [...OUR_OUTLINES.map(({ slug }) => slug), ...others.map(slugOf)];
  }

  private async prepareLesson({ line = 0, signal, onStep }: Preparing): Promise<void> {
    const lesson = this.lesson = readLesson(this.text, this.path, this.surroundings);
    if ([GLOSSARY_SLUG, ...this.otherSlugs].includes(lesson.slug)) {
      this.mistakes.push(
        new Mistake(1, `Another lesson is called "${lesson.slug}". Rename this file.`),
      );
    }
    for (const at of new Set([stepAt(line, lesson), ...lesson.steps.keys()])) {
      if (signal?.aborted) return;
      const written = lesson.steps[at];
      const project = written.scene?.project === undefined
        ? {}
        : projectAt(written.scene.project, this.files);
      await this.noting(async () => {
        const { step, changed, doubts } = madeBy(
          await author.ask("prepareStep", written, SOURCE_INDEX, toStage(project)),
        );
        this.steps[at] = step;
        this.changedSteps.push(...changed ? [changed] : []);
        this.warnings.push(...doubts);
      });
      onStep?.();
    }
    this.lesson = { ...lesson, steps: lesson.steps.map((step, at) => this.steps[at] ?? step) };
  }

  private async prepareExercise(): Promise<void> {
    const written = this.written = readExercise(this.text, this.path, this.surroundings);
    const exercise = this.exercise = madeBy(await author.ask("prepareExercise", written));
    const tried = this.purpose === "teaching" ? written : { ...written, lesson: undefined };
    this.tryIt = () => mistakeInExercise(tried, exercise, this.otherSlugs, marker);
  }

  private async prepareAssignment(): Promise<void> {
    const written = readAssignment(this.text, this.path, this.surroundings);
    const assignment = this.assignment = madeBy(await author.ask("prepareAssignment", written));
    this.tryIt = () => mistakeInAssignment(written, assignment, marker);
  }

  private requireOwnId(maxBytes: number): void {
    const { files, path } = this;
    if (bytesIn(files[path]).length > maxBytes) {
      throw new Mistake(1, `An ${kindOf(path)} holds at most ${maxBytes / 1_000} KB.`);
    }
    const others = [...pathsOf("exercise", files), ...pathsOf("assignment", files)].filter((it) =>
      it !== path
    );
    const taken = [
      ...[...OURS.exercises, ...OURS.assignments].map(({ id }) => id),
      ...others.map(stemOf),
    ];
    if (taken.includes(stemOf(path))) {
      throw new Mistake(1, `Something else is called "${stemOf(path)}". Rename this file.`);
    }
  }

  private async noting(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      const hasLine = error instanceof Mistake || error instanceof BadLine;
      this.mistakes.push({ line: hasLine ? error.line : 1, message: (error as Error).message });
    }
  }
}

/** The position of the step that has this line in it. */
export function stepAt(line: number, { steps }: Lesson): number {
  return Math.max(0, steps.findLastIndex((step) => step.line <= line));
}

export function madeBy<Made>(attempt: Attempt<Made>): Made {
  if ("made" in attempt) return attempt.made;
  throw new Mistake(attempt.mistake.line, attempt.mistake.message);
}
