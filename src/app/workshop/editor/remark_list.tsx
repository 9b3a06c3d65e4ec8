import type { JSX } from "preact";
import type { Remark } from "../../../compiler/advice/remark.ts";
import { MarkedWords } from "../../shell/marked_words.tsx";

const MAX_REMARKS_SHOWN = 20;

interface RemarkListProps {
  readonly remarks: readonly Remark[];
  readonly namesFiles: boolean;
  readonly onPick: (remark: Remark) => void;
  /** Left out where the code cannot be changed. */
  readonly onFix?: (remark: Remark) => void;
}

/** What is wrong with the code, in plain words and then in the compiler's. */
export function RemarkList({ remarks, namesFiles, onPick, onFix }: RemarkListProps): JSX.Element {
  const rowFor = (remark: Remark, at: number): JSX.Element => {
    const { severity, file, line, advice, message, fix } = remark;
    return (
      <div key={at} class={`remark is-${severity}`}>
        {fix && onFix && (
          <button type="button" class="remark-fix" onClick={() => onFix(remark)}>
            <MarkedWords text={fix.title} />
          </button>
        )}
        <button type="button" class="quiet" onClick={() => onPick(remark)}>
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
      {remarks.slice(0, MAX_REMARKS_SHOWN).map(rowFor)}
    </div>
  );
}
