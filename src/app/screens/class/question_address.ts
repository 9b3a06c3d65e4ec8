import * as v from "valibot";
import { PRACTICE, type PracticeSubject } from "../../../live/protocol/poll.ts";
import { linkTo } from "../../shell/route.ts";

export const QUESTION_PATH = "class/question";

export function linkToQuestion({ misconception, level, language, seed }: PracticeSubject): string {
  return linkTo(QUESTION_PATH, { misconception, level, language, seed });
}

/** Undefined unless the address names a whole question. */
export function subjectIn(query: URLSearchParams): PracticeSubject | undefined {
  const numbers = { level: Number(query.get("level")), seed: Number(query.get("seed") ?? NaN) };
  const { success, output } = v.safeParse(PRACTICE, {
    ...Object.fromEntries(query),
    ...numbers,
    type: "practice",
  });
  return success ? output : undefined;
}
