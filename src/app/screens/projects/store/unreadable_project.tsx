import type { JSX } from "preact";
import { Problem } from "../../../shell/problem.tsx";

/** Stands in for a project that is not whole. A part of it must not be run, handed in or sent. */
export function UnreadableProject(): JSX.Element {
  return (
    <Problem title="This project could not be read" back="work">
      The browser could not read all of its files, and nothing has been changed. Reload the page to
      try again. If that does not help, My work shows what is missing and what you can do.
    </Problem>
  );
}
