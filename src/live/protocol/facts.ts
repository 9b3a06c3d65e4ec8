// All that is known about a class is a set of facts. Each fact has a key, and of two facts with one
// key, the one with the higher stamp counts. So facts can arrive twice, or in any order.
import * as v from "valibot";
import { ANSWER, COUNT, ID, LABEL, NAME, SENT_CODE, STATUS } from "./fields.ts";
import { MAX_HANDS } from "./limits.ts";
import { ANSWER_KEY, ROUND, STAGE, SUBJECT } from "./poll.ts";

/** Which class it is. */
export const CLASS_IDENTITY = v.object({ id: ID, code: LABEL, began: COUNT });

/** Where the teacher is presenting. */
export const LEAD = v.object({
  path: LABEL,
  title: LABEL,
  poll: v.optional(v.string()),
  lesson: v.optional(v.object({
    slug: LABEL,
    number: COUNT,
    /** The earliest step that was presented. Predictions from there on wait for the class's vote. */
    firstNumber: COUNT,
  })),
});

const HANDS = v.object({ answer: ANSWER, count: v.pipe(COUNT, v.maxValue(MAX_HANDS)) });

/** The facts that the teacher's browser stores. */
export const LASTING_FACT = v.variant("type", [
  v.object({ type: v.literal("door"), stamp: COUNT, isLocked: v.boolean() }),
  v.object({ type: v.literal("lead"), stamp: COUNT, lead: LEAD }),
  v.object({ type: v.literal("working alone"), stamp: COUNT, isWorkingAlone: v.boolean() }),
  v.object({ type: v.literal("exhibit"), stamp: COUNT, code: v.optional(SENT_CODE) }),
  v.object({
    type: v.literal("student"),
    stamp: COUNT,
    student: ID,
    name: NAME,
    hasLeft: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal("removal"), stamp: COUNT, student: ID, isRemoved: v.boolean() }),
  v.object({ type: v.literal("help"), stamp: COUNT, student: ID, request: COUNT }),
  v.object({ type: v.literal("hand-in"), stamp: COUNT, student: ID, name: NAME, task: LABEL }),
  v.object({
    type: v.literal("poll"),
    stamp: COUNT,
    poll: v.string(),
    subject: SUBJECT,
    stage: STAGE,
    answerKey: v.optional(ANSWER_KEY),
  }),
  v.object({
    type: v.literal("vote"),
    stamp: COUNT,
    poll: v.string(),
    round: ROUND,
    student: ID,
    answer: ANSWER,
  }),
  v.object({
    type: v.literal("hands"),
    stamp: COUNT,
    poll: v.string(),
    round: ROUND,
    hands: v.array(HANDS),
  }),
]);

/** The facts that last only as long as the server runs. */
const PASSING_FACT = v.variant("type", [
  v.object({
    type: v.literal("presence"),
    stamp: COUNT,
    student: ID,
    isConnected: v.boolean(),
    status: v.optional(STATUS),
    /** Add this to a time in the status, to get the time on the server's clock. */
    clockGap: v.number(),
  }),
  v.object({
    type: v.literal("sent code"),
    stamp: COUNT,
    student: ID,
    name: NAME,
    code: SENT_CODE,
  }),
]);

export const FACT = v.variant("type", [LASTING_FACT, PASSING_FACT]);

export type ClassIdentity = v.InferOutput<typeof CLASS_IDENTITY>;
export type Lead = v.InferOutput<typeof LEAD>;
export type Hands = v.InferOutput<typeof HANDS>;
export type LastingFact = v.InferOutput<typeof LASTING_FACT>;
export type Fact = v.InferOutput<typeof FACT>;
export type FactOf<Type extends Fact["type"]> = Extract<Fact, { type: Type }>;
/** A message or a fact before it is given its stamp. */
export type Unstamped<Item> = Item extends unknown ? Omit<Item, "stamp"> : never;

/** The parts of a fact that say what it is about. */
export interface About {
  readonly student?: string;
  readonly poll?: string;
  readonly round?: number;
  readonly task?: string;
}

export function keyOf({ type, student, round, poll, task }: About & { type: string }): string {
  return [type, student, round, poll, task].filter((part) => part !== undefined).join(" ");
}

export function isLasting(fact: Fact): fact is LastingFact {
  return fact.type !== "presence" && fact.type !== "sent code";
}
