import { topicOf } from "../topics/mod.ts";
import { LETTERS, marksFor, type Quiz, versionsOf } from "./quiz.ts";

/** One list of every version's questions. `docs/practice.md` describes the fields. */
export function quizJson(quiz: Quiz): string {
  const entries = versionsOf(quiz).flatMap((questions, version) =>
    questions.map((question) => {
      const { target, kind, level, prompt, source, answer, options, goal, pieces } = question;
      return {
        topic: topicOf(target).id,
        kind: kind === "typed" ? "output" : kind,
        prompt,
        program: source,
        answer: kind === "errors" ? answer.split(", ").map(Number) : answer,
        options: options?.map(({ text, misconception }) => ({
          text,
          misconception: misconception?.id,
        })),
        output: goal,
        lines: pieces,
        level,
        marks: marksFor(question),
        version: LETTERS[version],
      };
    })
  );
  return JSON.stringify(entries, null, 2);
}
