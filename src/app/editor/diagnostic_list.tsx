import type { JSX } from "preact";
import type { Diagnostic } from "../../compiler/advice/diagnostic.ts";
import { MarkedWords } from "../shell/marked_words.tsx";
import { notify } from "../shell/notices.tsx";
import { changeEditorSettings } from "./settings.ts";

const MAX_DIAGNOSTICS_SHOWN = 20;

interface DiagnosticListProps {
  readonly diagnostics: readonly Diagnostic[];
  readonly namesFiles: boolean;
  readonly onPick: (diagnostic: Diagnostic) => void;
  /** Left out where the code cannot be changed. */
  readonly onFix?: (diagnostic: Diagnostic) => void;
  readonly onDismiss: (note: Diagnostic) => void;
}

/** What is wrong with the code, in plain words and then in the compiler's. */
export function DiagnosticList(
  { diagnostics, namesFiles, onPick, onFix, onDismiss }: DiagnosticListProps,
): JSX.Element {
  const rowFor = (diagnostic: Diagnostic, at: number): JSX.Element => {
    const { severity, file, line, advice, message, fix } = diagnostic;
    return (
      <div key={at} class={`remark is-${severity}`}>
        {fix && onFix && (
          <button type="button" class="remark-fix" onClick={() => onFix(diagnostic)}>
            <MarkedWords text={fix.title} />
          </button>
        )}
        {diagnostic.isAboutJava && (
          <span class="row remark-choices">
            <button type="button" class="quiet" onClick={() => onDismiss(diagnostic)}>
              Dismiss
            </button>
            <button type="button" class="quiet" onClick={turnOffJavaNotes}>No Java notes</button>
          </span>
        )}
        <button type="button" class="quiet" onClick={() => onPick(diagnostic)}>
          {severity === "error" ? "Error" : "Note"}
          {namesFiles && ` in ${file}`}, line {line}
        </button>
        {advice && <MarkedWords text={advice} />}
        {message && <p class={advice ? "compiler-words" : ""}>{message}</p>}
      </div>
    );
  };
  return (
    <div class="remarks" role="status" aria-label="Remarks on your code">
      {diagnostics.slice(0, MAX_DIAGNOSTICS_SHOWN).map(rowFor)}
    </div>
  );
}

function turnOffJavaNotes(): void {
  changeEditorSettings({ showsJavaNotes: false });
  notify("Notes about Java are off. You can turn them on again under More actions.", {
    undo: () => changeEditorSettings({ showsJavaNotes: true }),
  });
}
