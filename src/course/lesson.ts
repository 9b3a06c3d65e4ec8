import type { Placement, RunSpec } from "../runs/run_spec.ts";
import type { GuestProgram } from "../xray/source_index.ts";

/** A statement about a scene, such as `Yellow is at 2, 1`, and where it is written. */
export interface Claim {
  readonly text: string;
  readonly line: number;
}

/** `Red` is the first Red to arrive; `Red #4` is the one with that id. */
export interface ActorName {
  readonly kind: string;
  readonly id?: number;
}

/** An edit that a step asks for, and what then happens. */
export interface Change {
  readonly line: number;
  readonly from: string;
  readonly to: string;
  readonly expect: readonly Claim[];
}

/** What a step says will happen. */
export interface Claims {
  readonly expect: readonly Claim[];
  readonly change?: Change;
}

/** What a step shows, and what it claims will happen. */
export interface Scene extends Claims {
  readonly line: number;
  /** The line of each setting that is given, or of each of its items. */
  readonly lines: Readonly<Record<string, readonly number[]>>;
  /** The folder of the project whose classes take part, from the lesson's own. */
  readonly project?: string;
  readonly spec: RunSpec;
  /** Ticks that have passed before the step is first seen. */
  readonly skip: number;
  /** Then, in this order: an object made, a method called, ticks played. */
  readonly make?: Placement;
  readonly call?: {
    readonly receiver: ActorName;
    readonly method: string;
    readonly args: readonly (number | boolean | ActorName)[];
  };
  readonly run: number;
  readonly speed: number;
  readonly follow?: ActorName;
  readonly xray?: "object" | "calls" | "classes";
  /** The call that the X-ray opens at. */
  readonly at?: string;
  readonly breakOn?: string;
  readonly without?: string;
  readonly hide: readonly string[];
  /** If there are any, the X-ray shows only members with these names. */
  readonly only: readonly string[];
  readonly highlight: readonly ActorName[];
  /** Left, top, right and bottom of a close-up. */
  readonly view?: readonly number[];
  readonly controls: boolean;
  readonly diagram?: { readonly classes: readonly string[]; readonly namesOnly: boolean };
}

export interface Option {
  /** The option as typed. A stored answer is this text, so options can be reordered. */
  readonly text: string;
  /** Its earlier wordings. An answer that was stored as one of them counts as this option. */
  readonly was: readonly string[];
  readonly html: string;
  readonly whyHtml: string;
  readonly isRight: boolean;
  /** What would be true if this option were. */
  readonly means: readonly Claim[];
}

/** One option is chosen, or several, or the answer is typed, or the options are put in order. */
export const QUESTION_KINDS = ["one", "several", "typed", "order"] as const;

export interface Prediction {
  readonly kind: typeof QUESTION_KINDS[number];
  readonly questionHtml: string;
  readonly options: readonly Option[];
}

/** What a step's code block is for. */
export type CodeRole = "show" | "run" | "change" | "check";

export type Block =
  | { readonly type: "prose"; readonly html: string }
  | QuoteBlock
  | { readonly type: "prediction"; readonly prediction: Prediction }
  | CodeBlock;

export interface QuoteBlock {
  readonly type: "quote";
  readonly line: number;
  readonly names: readonly string[];
  /** The line of each name. */
  readonly lines: readonly number[];
}

export interface CodeBlock {
  readonly type: "code";
  readonly line: number;
  readonly language: "ts" | "java" | "text";
  readonly role: CodeRole;
  readonly code: string;
}

export interface Step {
  /** What progress is stored under: the title, or the former title of a step that was renamed. */
  readonly key: string;
  readonly title: string;
  readonly line: number;
  /** In reading order. What follows a prediction is hidden until the reveal. */
  readonly blocks: readonly Block[];
  readonly scene?: Scene;
  /** Its scene's, or else those of its `claims` block. */
  readonly claims?: Claims;
  /** What the teacher's window shows for this step. */
  readonly notesHtml: string;
  /** The step's `ts run` or `ts change` block, or its scene's project, compiled. */
  readonly program?: GuestProgram;
  /** What the compiler says against the step's `ts check` block. */
  readonly complaints?: readonly string[];
}

export type StagedStep = Step & { readonly scene: Scene };

export interface Lesson {
  /** The file's name without `.md`, such as `03-overriding`. */
  readonly slug: string;
  /** Its slug in version 1.0, if that was another. Links and stored work may still have it. */
  readonly formerSlug?: string;
  /** The file's name, for messages. */
  readonly file: string;
  readonly title: string;
  /** Whether it is on the core path: its heading ends in a star. */
  readonly isCore: boolean;
  /** True if a teacher added it. */
  readonly isTeachers?: boolean;
  readonly summaryHtml: string;
  readonly aimsHtml: readonly string[];
  readonly steps: readonly Step[];
  readonly notesHtml: string;
}

/** Each term's title and explanation, by the anchor that lessons link to. */
export type Glossary = Readonly<Record<string, { readonly title: string; readonly html: string }>>;

export function hasScene(step: Step): step is StagedStep {
  return step.scene !== undefined;
}

/** Whether a step runs its code as a program, with no world. */
export function isPlainProgram(step: Pick<Step, "blocks" | "scene">): boolean {
  return step.scene === undefined && codeOf(step, "ts", "run", "change") !== undefined;
}

/** The line of a scene's setting, or of one of its items. */
export function lineOf({ lines, line }: Scene, setting: string, item = 0): number {
  return lines[setting]?.[item] ?? line;
}

/** The lesson that has this slug, or else had it. */
export function lessonCalled<Found extends Pick<Lesson, "slug" | "formerSlug">>(
  name: string,
  lessons: readonly Found[],
): Found | undefined {
  return lessons.find(({ slug }) => slug === name) ??
    lessons.find(({ formerSlug }) => formerSlug === name);
}

export function predictionOf({ blocks }: Pick<Step, "blocks">): Prediction | undefined {
  return blocks.find((block) => block.type === "prediction")?.prediction;
}

export function codeOf(
  { blocks }: Pick<Step, "blocks">,
  language: CodeBlock["language"],
  ...roles: CodeRole[]
): CodeBlock | undefined {
  return blocks.filter((block) => block.type === "code")
    .find((block) => block.language === language && roles.includes(block.role));
}

/** The number that a lesson's file name starts with, if any. */
export function numberOf({ slug }: Lesson): string | undefined {
  return /^0*(\d+)/.exec(slug)?.[1];
}

/** A lesson's title after its number, as in `3. Overriding`. */
export function numberedTitle(lesson: Lesson): string {
  const number = numberOf(lesson);
  return number === undefined ? lesson.title : `${number}. ${lesson.title}`;
}
