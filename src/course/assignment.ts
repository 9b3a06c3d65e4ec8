import type { ActorView } from "../core/frame.ts";
import type { Placement } from "../runs/run_spec.ts";
import type { CheckGroup, Exercise, Listing } from "./exercise.ts";
import type { Claim, Scene } from "./lesson.ts";

/** Something that the teacher scores by reading, such as a diagram. */
export interface RubricLine {
  /** Stays the same when a teacher changes the title. */
  readonly id: string;
  readonly title: string;
  readonly outOf: number;
}

interface StageBrief {
  readonly title: string;
  readonly html: string;
  /** What stood under a heading such as "Solution". It is only for the teacher's copy. */
  readonly notesHtml: string;
  /** From a nudge to nearly the answer. */
  readonly hintsHtml: readonly string[];
  /** The lesson that it needs, and the title of a step there. */
  readonly lesson?: string;
  readonly step?: string;
  /** The finished behaviour, in one of our worlds. */
  readonly scene?: Scene;
  /** The student is reminded to keep a diagram as their design. */
  readonly keepsDesign: boolean;
}

interface AssignmentBrief {
  /** The file's name without `.md`, such as `project-forest`. */
  readonly id: string;
  readonly title: string;
  readonly summaryHtml: string;
  /** The world of ours that is the finished game, and whose rules its stages can name. */
  readonly world?: string;
  readonly rubric: readonly RubricLine[];
  /** The text of each file that a student starts with. */
  readonly starter: Readonly<Record<string, string>>;
}

export interface WrittenStage extends StageBrief {
  readonly line: number;
  /** The names of checks that come with Heirloom. */
  readonly named: readonly Claim[];
  /** A teacher's own checks, as in an exercise. */
  readonly checks?: Listing;
}

/** An assignment as its file has it. */
export interface WrittenAssignment extends AssignmentBrief {
  readonly file: string;
  /** All that a student is told, as Markdown. */
  readonly brief: string;
  readonly stages: readonly WrittenStage[];
  readonly solution?: Listing;
}

export interface NamedCheck {
  readonly name: string;
  /** The rule, in words. */
  readonly title: string;
  readonly group: CheckGroup;
}

export interface Stage extends StageBrief {
  readonly named: readonly NamedCheck[];
  readonly own?: Experimenting;
}

/** Checks that a teacher wrote, and the world that their experiments begin in. */
export interface Experimenting extends Pick<Exercise, "checks" | "needs" | "experiments"> {
  readonly world: string;
}

/** An assignment that is ready to be set and marked. */
export interface Assignment extends AssignmentBrief {
  readonly stages: readonly Stage[];
  /** Changes whenever the checks do. */
  readonly edition: string;
  /** True if a teacher added it. */
  readonly isTeachers?: boolean;
}

/** How to make a student's world: its class, what its constructor is given, and who is added. */
export interface Setup {
  readonly className: string;
  /** The seed comes first. */
  readonly numbers: readonly number[];
  readonly cast: readonly Placement[];
}

/** The smallest run in which a student's world went wrong, and what it should have done. */
export interface Evidence {
  readonly setup: Setup;
  /** Who should be where, from the start up to the first tick that differs. */
  readonly rightRun: readonly (readonly ActorView[])[];
  /** The id of the actor at fault, in the student's world. */
  readonly culprit?: number;
}
