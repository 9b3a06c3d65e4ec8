import type { JSX } from "preact";
import type { Check, CheckResult, Verdict } from "../../../../course/exercise.ts";
import { Icon } from "../../../shell/icon.tsx";
import { MarkedWords } from "../../../shell/marked_words.tsx";

interface CheckListProps {
  readonly checks: readonly Pick<Check, "title">[];
  /** What to show of a result in place of its plain feedback, if anything. */
  readonly detailsOf?: (at: number) => JSX.Element | undefined;
  readonly verdict: Verdict | undefined;
  readonly isChecking: boolean;
  /** Whether the code has changed since the verdict. */
  readonly isStale: boolean;
}

/** What an answer must do, ticked off after each Run. */
export function CheckList(
  { checks, verdict, isChecking, isStale, detailsOf }: CheckListProps,
): JSX.Element {
  const results = verdict?.problem === undefined ? verdict?.checks : undefined;
  const score = results?.filter(({ passed }) => passed).length;
  const summary = isStale
    ? "The code has changed. Press Run to check it again."
    : verdict?.passed
    ? "Solved! All checks pass."
    : results
    ? `${score} of ${checks.length} checks pass.`
    : "Press Run to try these checks.";
  return (
    <section
      class={`checks ${verdict?.passed && !isStale ? "is-solved" : ""}`}
      aria-busy={isChecking}
    >
      <div role="status">
        <h3>{isChecking ? "Checking…" : summary}</h3>
        {verdict?.problem && (
          <p class="warning">
            <MarkedWords text={verdict.problem} />
          </p>
        )}
      </div>
      <ResultList {...{ checks, results, detailsOf }} />
    </section>
  );
}

/** Checks, each with its result if it has been tried. */
export function ResultList(
  { checks, results, detailsOf }: Pick<CheckListProps, "checks" | "detailsOf"> & {
    results?: readonly CheckResult[];
  },
): JSX.Element {
  return (
    <ul>
      {checks.map(({ title }, at) => {
        const result = results?.[at];
        const state = result ? (result.passed ? "holds" : "fails") : "untried";
        return (
          <li key={at} class={state}>
            <Icon name={result ? (result.passed ? "check" : "close") : "minus"} />
            <div>
              <MarkedWords text={title} />
              <span class="unseen">: {state === "holds" ? "passes" : state}</span>
              {detailsOf?.(at) ?? (result?.feedback && (
                <p>
                  <MarkedWords text={result.feedback} />
                </p>
              ))}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
