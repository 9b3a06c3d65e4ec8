// What the pages and the server say to each other. The server checks every message that it gets.
import * as v from "valibot";
import { MAX_SUBMISSION_BYTES } from "../../formats/hand_in.ts";
import { CLASS_IDENTITY, type ClassIdentity, type Fact, LASTING_FACT, type Lead } from "./facts.ts";
import { ANSWER, COUNT, ID, LABEL, NAME, SENT_CODE, STATUS } from "./fields.ts";
import { MAX_LABEL_CHARACTERS } from "./limits.ts";
import { ROUND, type Round, type Stage, type Subject } from "./poll.ts";

/** The ID of a poll holds the name of a lesson and the title of a step. */
const POLL_ID = v.pipe(v.string(), v.maxLength(3 * MAX_LABEL_CHARACTERS));

export const VOTE = v.object({
  type: v.literal("vote"),
  stamp: COUNT,
  poll: POLL_ID,
  round: ROUND,
  answer: ANSWER,
});
const HAND_IN = v.object({
  type: v.literal("hand-in"),
  stamp: COUNT,
  task: LABEL,
  text: v.pipe(v.string(), v.maxLength(MAX_SUBMISSION_BYTES)),
});
const CODE = v.object({ type: v.literal("sent code"), stamp: COUNT, code: SENT_CODE });

/** No message names a student. The server knows who is speaking from the secret in their hello. */
export const FROM_STUDENT = v.variant("type", [
  v.object({
    type: v.literal("hello"),
    secret: ID,
    name: NAME,
    code: LABEL,
    /** The class that they have joined already, if any. */
    classId: v.optional(ID),
  }),
  v.object({ type: v.literal("status"), stamp: COUNT, status: STATUS, now: COUNT }),
  v.object({ type: v.literal("leave") }),
  VOTE,
  HAND_IN,
  CODE,
]);

export const FROM_TEACHER = v.variant("type", [
  v.object({
    type: v.literal("facts"),
    identity: v.optional(CLASS_IDENTITY),
    facts: v.array(LASTING_FACT),
    isVisible: v.boolean(),
  }),
  v.object({
    type: v.literal("heard"),
    classId: ID,
    stamps: v.array(v.tuple([v.string(), COUNT])),
    areStored: v.boolean(),
  }),
  v.object({
    type: v.literal("hand-in answer"),
    student: ID,
    name: NAME,
    task: LABEL,
    stamp: COUNT,
    problem: v.optional(v.string()),
  }),
  v.object({ type: v.literal("end"), classId: ID }),
]);

export type FromStudent = v.InferOutput<typeof FROM_STUDENT>;
export type FromTeacher = v.InferOutput<typeof FROM_TEACHER>;
export type Hello = Extract<FromStudent, { type: "hello" }>;
export type Vote = v.InferOutput<typeof VOTE>;
/** What a student's page sends again and again, until it gets a receipt. */
export type TrackedMessage = Extract<FromStudent, { type: "vote" | "hand-in" | "sent code" }>;

/** All that a student is told of the class. It holds nothing about any other student. */
export interface StudentView {
  readonly classId: string;
  readonly student: string;
  /** Whether a page is connected that can store votes and hand-ins. */
  readonly isTeacherConnected: boolean;
  readonly lead?: Lead;
  readonly polls: readonly PollView[];
  /** The request for help that the teacher last answered. */
  readonly answeredRequest?: number;
}

export interface PollView {
  readonly id: string;
  readonly subject: Subject;
  readonly stage: Stage;
  /** This student's own votes, once they are stored. */
  readonly votes: Readonly<Partial<Record<Round, string>>>;
}

/** The server closes the connection after this. If it is final, the page does not connect again. */
export interface Refusal {
  readonly type: "refusal";
  readonly reason: string;
  readonly isFinal: boolean;
}

export type ToStudent =
  | Refusal
  | { readonly type: "waiting" }
  | { readonly type: "view"; readonly number: number; readonly view: StudentView }
  | {
    readonly type: "receipt";
    readonly key: string;
    readonly stamp: number;
    /** Why it was not taken. */
    readonly problem?: string;
  };

export interface IncomingHandIn {
  readonly type: "hand-in";
  readonly student: string;
  readonly name: string;
  readonly task: string;
  readonly text: string;
  readonly stamp: number;
}

/** How others can reach the server. */
export interface Invitation {
  /** The likeliest first. */
  readonly addresses: readonly string[];
  /** Add this to an address, to see the room on another device. */
  readonly secondScreenPath: string;
}

export type ToTeacher =
  | Refusal
  | IncomingHandIn
  | { readonly type: "waiting" }
  | {
    readonly type: "news";
    readonly identity: ClassIdentity;
    readonly invitation: Invitation;
    readonly facts: readonly Fact[];
    /** Whether this page must store the facts before it says that it has heard them. */
    readonly isKeeper: boolean;
    readonly now: number;
  };

/** Undefined if the text is not such a message. */
export function messageIn<Schema extends v.GenericSchema>(
  text: string,
  schema: Schema,
): v.InferOutput<Schema> | undefined {
  try {
    return v.parse(schema, JSON.parse(text));
  } catch {
    return undefined;
  }
}
