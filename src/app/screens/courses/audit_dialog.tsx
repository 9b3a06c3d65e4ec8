import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { workshopCode } from "../../../compiler/code.ts";
import type { WrittenExercise } from "../../../course/exercise.ts";
import { type Audit, carryOutAudit } from "../../../marking/audit/verdicts.ts";
import { adviser } from "../../code/page_adviser.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { marker } from "../workshop/exercises/page_marker.ts";
import { author, madeBy } from "./checking.ts";

/** Tests an exercise's checks: breaks of its solution must fail them, and rewrites must pass. */
export function AuditDialog(
  { written, onClose }: { written: WrittenExercise; onClose: () => void },
): JSX.Element {
  const [progress, setProgress] = useState<readonly [done: number, total: number]>([0, 1]);
  const [result, setResult] = useState<Audit | Error>();
  useEffect(() => {
    const stopper = new AbortController();
    void (async () => {
      const plan = madeBy(await author.ask("planAudit", written));
      let done = 0;
      return await carryOutAudit(written, plan, {
        judge: (exercise, source) => marker.mark(exercise, workshopCode(source)),
        async compiles(source): Promise<boolean> {
          stopper.signal.throwIfAborted();
          setProgress([++done, plan.breaks.length + plan.rewrites.length]);
          return (await adviser.ask("review", workshopCode(source))).every(({ severity }) =>
            severity !== "error"
          );
        },
      });
    })().then(setResult, setResult);
    return () => stopper.abort();
  }, []);
  return (
    <Dialog title="Test the checks" onClose={onClose}>
      <div class="stack audit">
        <p class="faint">
          Your solution is broken on purpose in many small ways, and each break should fail a check.
          It is also rewritten in ways that are still right, and those should pass.
        </p>
        {result === undefined && (
          <progress value={progress[0]} max={progress[1]} aria-label="Tried so far" />
        )}
        {result instanceof Error
          ? <p class="warning" role="alert">{result.message}</p>
          : result && <Findings audit={result} />}
      </div>
    </Dialog>
  );
}

function Findings(
  { audit: { caught, rewritesPassed, violations } }: { audit: Audit },
): JSX.Element {
  return (
    <>
      <p role="status">
        <b>{violations.length === 0 ? "The checks are sound." : "The checks have gaps."}</b>{" "}
        Breaks caught: {caught}. Rewrites passed: {rewritesPassed}.
      </p>
      {violations.map(({ message }, at) => <pre key={at} class="test-printed">{message}</pre>)}
      {violations.length > 0 && (
        <p class="faint">
          Add or correct a check. If a break does no harm, copy its line into a{" "}
          <code>harmless</code> block, and indent the reason under it.
        </p>
      )}
    </>
  );
}
