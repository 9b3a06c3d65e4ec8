import type { JSX } from "preact";
import type { Question } from "../../../practice/question.ts";
import { CodeView } from "../../code/code_view.tsx";

/** A question's program, with its gap marked, or with a band behind one line. */
export function ProgramCode(
  { question: { source, language }, line }: {
    question: Pick<Question, "source" | "language">;
    line?: number;
  },
): JSX.Element {
  const gap = /_{3,}/.exec(source);
  const start = source.split("\n", (line ?? 1) - 1).reduce(
    (total, { length }) => total + length + 1,
    0,
  );
  return (
    <CodeView
      code={source}
      language={language === "java" ? "java" : "ts"}
      marked={gap ? { start: gap.index, end: gap.index + gap[0].length } : undefined}
      running={line ? { start, end: start + 1 } : undefined}
      label="The program"
      numbered
    />
  );
}
