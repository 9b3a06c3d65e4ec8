import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Exercise } from "../../../../course/exercise.ts";
import { CodeView } from "../../../code/code_view.tsx";
import { RichText } from "../../../prose/rich_text.tsx";
import { Dialog } from "../../../shell/dialog.tsx";
import { attemptAt, noteAttempt, UNTRIED } from "./attempts.ts";

/** One hint at a time, and the solution after the last of them or after a pass. */
export function Hints(
  { exercise: { id, hintsHtml, solution }, isPresenting }: {
    exercise: Pick<Exercise, "id" | "hintsHtml" | "solution">;
    isPresenting: boolean;
  },
): JSX.Element {
  const [shownToClass, setShownToClass] = useState(UNTRIED);
  const { hasPassed, hintsSeen } = isPresenting ? shownToClass : attemptAt(id);
  const showNext = (): void =>
    isPresenting
      ? setShownToClass({ hasPassed, hintsSeen: hintsSeen + 1 })
      : noteAttempt(id, { hintsSeen: hintsSeen + 1 });
  const [showsSolution, setShowsSolution] = useState(false);
  const hasMore = hintsSeen < hintsHtml.length;
  return (
    <div class="stack">
      <ol class="hints" aria-live="polite">
        {hintsHtml.slice(0, hintsSeen).map((html) => (
          <li key={html}>
            <RichText inline html={html} />
          </li>
        ))}
      </ol>
      <div class="row">
        {/* It stays when the hints run out, so that the keyboard does not lose its place. */}
        {hintsHtml.length > 0 && (
          <button
            type="button"
            aria-disabled={!hasMore}
            onClick={() => hasMore && showNext()}
          >
            {hasMore ? `Hint ${hintsSeen + 1} of ${hintsHtml.length}` : "No more hints"}
          </button>
        )}
        {solution && (hasPassed || !hasMore) && (
          <button
            type="button"
            onClick={() => setShowsSolution(true)}
          >
            Show a solution
          </button>
        )}
      </div>
      {showsSolution && (
        <Dialog title="One solution" onClose={() => setShowsSolution(false)}>
          <CodeView code={solution!} label="One solution" numbered />
        </Dialog>
      )}
    </div>
  );
}
