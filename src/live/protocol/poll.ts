import * as v from "valibot";
import { LANGUAGES } from "../../practice/model/program.ts";
import { LEVELS } from "../../practice/topics/author.ts";
import { COUNT, LABEL } from "./fields.ts";

/** The clicker takes a poll through these, in this order. */
export const STAGES = ["first vote", "discussion", "second vote", "revealed"] as const;
export const ROUNDS = [1, 2] as const;

export const STAGE = v.picklist(STAGES);
export const ROUND = v.picklist(ROUNDS);

const PREDICTION = v.object({ type: v.literal("prediction"), lesson: LABEL, step: LABEL });
export const PRACTICE = v.object({
  type: v.literal("practice"),
  misconception: LABEL,
  level: v.picklist(LEVELS),
  language: v.picklist(LANGUAGES),
  seed: COUNT,
});
/** What a poll asks. Every page can make the question from this. */
export const SUBJECT = v.variant("type", [PREDICTION, PRACTICE]);

/** A practice question's answers. They are stored, since a later release may make other questions. */
export const ANSWER_KEY = v.object({
  answer: v.string(),
  wrongAnswers: v.array(v.object({ text: v.string(), misconception: v.optional(LABEL) })),
});

export type Stage = typeof STAGES[number];
export type Round = typeof ROUNDS[number];
export type Subject = v.InferOutput<typeof SUBJECT>;
export type PracticeSubject = v.InferOutput<typeof PRACTICE>;
export type AnswerKey = v.InferOutput<typeof ANSWER_KEY>;

/** A class has one poll on each subject. */
export function pollIdOf(subject: Subject): string {
  return subject.type === "prediction"
    ? `lesson/${subject.lesson}/${subject.step}`
    : `practice/${subject.misconception}/${subject.level}/${subject.language}/${subject.seed}`;
}

/** The round that takes votes at a stage, if any does. */
export function openRoundAt(stage: Stage): Round | undefined {
  if (stage === "first vote") return 1;
  return stage === "second vote" ? 2 : undefined;
}
