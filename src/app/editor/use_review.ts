import { useLayoutEffect, useRef } from "preact/hooks";
import type { Diagnostic } from "../../compiler/advice/diagnostic.ts";
import { adviser } from "../code/page_adviser.ts";
import type { Buffers } from "./buffers.ts";

/** The pause in typing after which the code is checked. It is just shorter than completion's. */
const CHECKING_DELAY_MILLISECONDS = 90;

/** Keeps the diagnostics up to date. One check runs at a time, so a slow computer builds up no queue. */
export function useReview(buffers: Buffers): void {
  const { source } = buffers.files;
  const checking = useRef(Promise.resolve());
  useLayoutEffect(() => {
    let isCurrent = true;
    const check = async (): Promise<void> => {
      if (!isCurrent) return;
      const diagnostics = await adviser.ask("review", source)
        .catch((error) => diagnosticsOnFailure(error, buffers.path));
      if (isCurrent) buffers.showDiagnostics(diagnostics);
    };
    const timer = setTimeout(
      () => checking.current = checking.current.then(check),
      CHECKING_DELAY_MILLISECONDS,
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [buffers, source]);
}

/** A compiler that has given up is reported as an error too. */
export function diagnosticsOnFailure(error: Error, file: string): Diagnostic[] {
  return [{ severity: "error", file, start: 0, end: 0, line: 1, advice: error.message }];
}
