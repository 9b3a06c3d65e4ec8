import { useEffect, useState } from "preact/hooks";
import type { Finding } from "../../../authoring/author.ts";
import type { Diagnostic } from "../../../compiler/advice/diagnostic.ts";
import type { Buffers } from "../../editor/buffers.ts";
import type { StoredProject } from "../projects/store/stored_project.ts";
import { FileCheck } from "./checking.ts";

/** The pauses in typing after which the preview follows, and after which the file is rehearsed. */
const PREVIEW_MILLISECONDS = 250;
const REHEARSAL_MILLISECONDS = 400;

export interface Checked {
  /** The latest reading of the open file that had something to show. */
  readonly shown?: FileCheck;
  /** The reading of its present text, once nothing is left to check. */
  readonly finished?: FileCheck;
}

/** Keeps the open file read and checked. No other file is read, however many the course has. */
export function useCheck(course: StoredProject, buffers: Buffers): Checked {
  const { files } = course;
  const { path } = buffers;
  const [checked, setChecked] = useState<Checked>({});
  useEffect(() => {
    const stopper = new AbortController();
    const { signal } = stopper;
    const check = new FileCheck(files, path);
    const show = (finished?: FileCheck): void => {
      if (signal.aborted) return;
      const hasPreview = check.steps.length > 0 || check.exercise || check.assignment;
      setChecked(({ shown }) => ({ shown: hasPreview ? check : shown, finished }));
      const text = course.textAt(path) ?? "";
      buffers.showDiagnostics([
        ...check.mistakes.map((it) => diagnosticFor(it, "error", path, text)),
        ...check.warnings.map((it) => diagnosticFor(it, "warning", path, text)),
      ]);
    };
    setChecked(({ shown }) => ({ shown }));
    void (async () => {
      await pause(PREVIEW_MILLISECONDS);
      if (signal.aborted) return;
      const line = buffers.view.state.doc.lineAt(buffers.cursor).number;
      await check.prepare({ line, signal, onStep: show });
      show();
      await pause(REHEARSAL_MILLISECONDS);
      if (!signal.aborted) show(await check.rehearse());
    })();
    return () => stopper.abort();
  }, [files, path]);
  return checked;
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function diagnosticFor(
  { line, message }: Finding,
  severity: Diagnostic["severity"],
  file: string,
  text: string,
): Diagnostic {
  const lines = text.split("\n");
  const start = lines.slice(0, line - 1).reduce((total, { length }) => total + length + 1, 0);
  return { severity, file, line, message, start, end: start + (lines[line - 1] ?? "").length };
}
