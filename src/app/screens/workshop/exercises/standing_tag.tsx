import type { JSX } from "preact";
import type { Exercise } from "../../../../course/exercise.ts";
import { Icon } from "../../../shell/icon.tsx";
import { attemptAt } from "./attempts.ts";
import { standingOf } from "./standing.ts";

/** How the teacher will find an exercise. */
export function StandingTag({ exercise }: { exercise: Exercise }): JSX.Element | null {
  const standing = standingOf(exercise);
  if (standing === undefined) {
    return attemptAt(exercise.id).hasPassed
      ? <span class="tag altered">passed once, but its code is gone</span>
      : null;
  }
  if (standing.isSolved) {
    return (
      <span class="tag solved">
        <Icon name="check" />solved
      </span>
    );
  }
  const checks = standing.verdict?.checks;
  if (checks === undefined) return <span class="tag" aria-busy>checking…</span>;
  const score = checks.filter(({ passed }) => passed).length;
  return <span class="tag">begun: {score} of {checks.length}</span>;
}
