import type { JSX } from "preact";
import { Problem } from "../../shell/problem.tsx";

/** Stands in for a lesson's handout or notes, while a student's class is being taught that lesson. */
export function WithheldPage({ slug }: { slug: string }): JSX.Element {
  return (
    <Problem title="This page waits until the lesson is over" back={`lessons/${slug}`}>
      It has answers that your class has yet to vote on.
    </Problem>
  );
}
