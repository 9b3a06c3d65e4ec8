import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ProjectFiles } from "../../../formats/project/files.ts";
import type { StageResult } from "../../../marking/assignment_task.ts";
import { useAttemptReport } from "../../live/student/use_attempt_report.ts";
import { MarkedWords } from "../../shell/marked_words.tsx";
import { store } from "../../storage/browser_store.ts";
import { attemptAt, noteAttempt } from "../workshop/exercises/attempts.ts";
import { CheckList } from "../workshop/exercises/check_list.tsx";
import type { BriefProps } from "./brief.tsx";
import { ViolationDialog } from "./violation_dialog.tsx";
import { stageId } from "./stages.ts";

interface Checked {
  readonly files: ProjectFiles;
  readonly results: readonly StageResult[];
  readonly problem?: string;
}

/** A stage's checks, which are tried at each press of Run. */
export function StageChecks(
  { assignment, stage, project, task, take, buffers }: BriefProps,
): JSX.Element | null {
  const { title, named, own } = assignment.stages[stage - 1];
  const checks = [...named, ...own?.checks ?? []];
  const [checked, setChecked] = useState<Checked>();
  const [isChecking, setIsChecking] = useState(false);
  const [watched, setWatched] = useState<StageResult>();
  const list = useRef<HTMLDivElement>(null);
  const takeOnArrival = useRef(take);
  useEffect(() => {
    if (!take?.plays || take === takeOnArrival.current || checks.length === 0) return;
    const [{ files }, { era }] = [project, store];
    let isCurrent = true;
    setIsChecking(true);
    void task.checkStage(stage, files)
      .then(
        (results): Checked => ({ files, results }),
        (error): Checked => ({ files, results: [], problem: error.message }),
      )
      .then((outcome) => {
        if (!isCurrent || store.era !== era) return;
        noteAttempt(stageId(assignment, stage), { hasPassed: isPass(outcome) });
        setChecked(outcome);
        setIsChecking(false);
      });
    return () => void (isCurrent = false);
  }, [take]);
  useEffect(() => {
    if (checked) {
      (list.current!.querySelector(".fails") ?? list.current!).scrollIntoView({ block: "nearest" });
    }
  }, [checked]);
  const verdict = useMemo(
    () => checked && { passed: isPass(checked), problem: checked.problem, checks: checked.results },
    [checked],
  );
  useAttemptReport(title, attemptAt(stageId(assignment, stage)).hintsSeen, verdict);
  if (checks.length === 0) return null;
  const detailsOf = (at: number): JSX.Element | undefined => {
    const result = checked?.results[at];
    if (result?.lines) {
      return (
        <>
          {result.lines.map(({ file, line, advice = "" }, place) => (
            <p key={place}>
              <button
                type="button"
                class="quiet line-link"
                onClick={() => buffers.pointAtLine(file, line)}
              >
                {file}, line {line}
              </button>{" "}
              <MarkedWords text={advice} />
            </p>
          ))}
        </>
      );
    }
    return result?.evidence && (
      <>
        <p>
          <MarkedWords text={result.feedback!} />
        </p>
        <button type="button" onClick={() => setWatched(result)}>Watch it go wrong</button>
      </>
    );
  };
  return (
    <div ref={list}>
      <CheckList
        {...{ checks, verdict, isChecking, detailsOf }}
        isStale={checked !== undefined && checked.files !== project.files}
      />
      {watched && take && (
        <ViolationDialog
          world={assignment.world!}
          result={watched}
          compiled={take.compiled}
          onClose={() => setWatched(undefined)}
        />
      )}
    </div>
  );
}

function isPass({ problem, results }: Checked): boolean {
  return problem === undefined && results.every(({ passed }) => passed);
}
