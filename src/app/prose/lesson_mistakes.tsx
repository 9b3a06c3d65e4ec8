import { MISTAKES, WARNINGS } from "built:lessons";
import type { JSX } from "preact";

/** What is wrong in the teacher's folder, while they write. */
export function LessonMistakes(): JSX.Element {
  return (
    <>
      {MISTAKES.map((mistake) => <p key={mistake} class="warning" role="alert">{mistake}</p>)}
      {WARNINGS.map((warning) => <p key={warning} class="caution lesson-warning">{warning}</p>)}
    </>
  );
}
