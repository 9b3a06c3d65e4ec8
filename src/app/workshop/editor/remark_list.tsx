import type { JSX } from "preact";
import type { Remark } from "../../../compiler/advice/remark.ts";
import { MarkedWords } from "../../shell/marked_words.tsx";

const MAX_REMARKS_SHOWN = 20;

interface RemarkListProps {
  readonly remarks: readonly Remark[];
  readonly onPick: (remark: Remark) => void;
}

/** What is wrong with the code, in plain words and then in the compiler's. */
export function RemarkList({ remarks, onPick }: RemarkListProps): JSX.Element {
  return (
    <div class="remarks" role="status" aria-label="Remarks on your code">
      {remarks.slice(0, MAX_REMARKS_SHOWN).map((remark, at) => (
        <div key={at} class={`remark is-${remark.severity}`}>
          <button
            type="button"
            class="quiet"
            onClick={() =>
              onPick(remark)}
          >
            {remark.severity === "error" ? "Error" : "Note"}, line {remark.line}
          </button>
          {remark.advice && <MarkedWords text={remark.advice} />}
          {remark.message && <p class={remark.advice ? "compiler-words" : ""}>{remark.message}</p>}
        </div>
      ))}
    </div>
  );
}
