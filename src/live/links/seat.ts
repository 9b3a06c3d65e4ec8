import * as v from "valibot";
import { LEAD } from "../protocol/facts.ts";
import { COUNT, EFFORT, ID } from "../protocol/fields.ts";
import { VOTE } from "../protocol/messages.ts";
import { STAGE, SUBJECT } from "../protocol/poll.ts";

const MAYBE_TEXT = v.optional(v.string());

const VIEW = v.object({
  classId: ID,
  student: ID,
  isTeacherConnected: v.boolean(),
  lead: v.optional(LEAD),
  polls: v.pipe(
    v.array(v.object({
      id: v.string(),
      subject: SUBJECT,
      stage: STAGE,
      votes: v.object({ 1: MAYBE_TEXT, 2: MAYBE_TEXT }),
    })),
    v.readonly(),
  ),
  answeredRequest: v.optional(COUNT),
});

/** What a student's browser remembers of a class, so that a reload loses nothing. */
export const SEAT = v.object({
  /** It proves who they are. It lasts until the work in this browser is cleared. */
  secret: ID,
  name: v.string(),
  /** The code that they typed. It is left out once they have left, or have been turned away. */
  code: MAYBE_TEXT,
  /** What the server last said. It is left out until they have joined. */
  view: v.optional(VIEW),
  lastStamp: COUNT,
  unconfirmedVotes: v.array(VOTE),
  helpSince: v.optional(COUNT),
  /** Their last exercise or stage, with its path and the most checks that they have passed there. */
  lastEffort: v.optional(v.object({ path: v.string(), effort: EFFORT, mostPassing: COUNT })),
});

export type Seat = v.InferOutput<typeof SEAT>;
