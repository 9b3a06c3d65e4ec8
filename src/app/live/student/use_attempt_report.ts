import { useEffect, useRef } from "preact/hooks";
import type { Verdict } from "../../../course/exercise.ts";
import { currentPath } from "../../shell/route.ts";
import { live } from "../session.ts";

/** In a live class, tells the teacher how a student is getting on. Each Run gives a new `verdict`. */
export function useAttemptReport(
  task: string,
  hintsSeen: number,
  verdict: Verdict | undefined,
): void {
  const reported = useRef(verdict);
  const isInClass = live.student?.view !== undefined;
  useEffect(() => {
    if (!isInClass) return;
    const isNew = verdict !== reported.current;
    reported.current = verdict;
    live.student!.noteAttempt({
      path: currentPath(),
      task,
      hintsSeen,
      verdict: isNew ? verdict : undefined,
    });
  }, [task, hintsSeen, verdict, isInClass]);
}
