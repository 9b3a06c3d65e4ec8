import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { nameAmong } from "../../../marking/class/attempts.ts";
import { counts, descriptionOf } from "../../../marking/class/listing.ts";
import { isWork, type Piece } from "../../../marking/class/piece.ts";
import type { Submission } from "../../../marking/class/submission.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { choose, gradingSlot, isCorrected, join, split, undoCorrections } from "./grading.ts";
import { markable } from "./page_tasks.ts";

/** Who handed in what. The teacher can choose another file, and join or split students. */
export function ClassList({ submissions }: { submissions: readonly Submission[] }): JSX.Element {
  const [openKey, setOpenKey] = useState<string>();
  const open = submissions.find(({ key }) => key === openKey);
  return (
    <div
      class="card mark-table class-list"
      role="region"
      aria-label="Who handed in what"
      tabIndex={0}
    >
      <table>
        <thead>
          <tr>
            <th scope="col">Student</th>
            <th scope="col">What counts</th>
            <th scope="col">Notes</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {submissions.map((submission) => {
            const { key, student, id, pieces, problem, notes = [] } = submission;
            return (
              <tr key={key}>
                <th scope="row">
                  {student || "No name"} <span class="faint">{id}</span>
                </th>
                <td>
                  {problem && <b class="no-grade">No grade. {problem}</b>}
                  {pieces.filter((it) => counts(it, submission))
                    .map((it, at) => <PieceName key={at} piece={it} all={pieces} />)}
                </td>
                <td>{notes.join(" ")}</td>
                <td>
                  <button
                    type="button"
                    aria-label={`Change: ${student}`}
                    onClick={() => setOpenKey(key)}
                  >
                    Change
                  </button>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {open && (
        <Dialog
          title={`What ${open.student} handed in`}
          onClose={() => setOpenKey(undefined)}
        >
          <Corrector submission={open} others={submissions.filter((it) => it !== open)} />
        </Dialog>
      )}
    </div>
  );
}

function PieceName({ piece, all }: { piece: Piece; all: readonly Piece[] }): JSX.Element {
  return (
    <div class="grow piece-name">
      {nameAmong(piece, all)}
      <small class="faint">{descriptionOf(piece, markable.tasks)}</small>
    </div>
  );
}

function Corrector(
  { submission, others }: { submission: Submission; others: readonly Submission[] },
): JSX.Element {
  const { key, pieces, problem } = submission;
  const [partner, setPartner] = useState("");
  return (
    <div class="stack">
      {problem && <p class="caution">{problem}</p>}
      {pieces.map((piece, at) => (
        <div key={at} class="row">
          <PieceName piece={piece} all={pieces} />
          {counts(piece, submission) ? <b>Counts</b> : isWork(piece) && (
            <button
              type="button"
              aria-label={`Count this: ${piece.path}`}
              onClick={() => choose(key, piece)}
            >
              Count this
            </button>
          )}
          {pieces.length > 1 && (
            <button
              type="button"
              aria-label={`Split off: ${piece.path}`}
              title="This is another student's. Give it a row of its own."
              onClick={() => split(key, piece)}
            >
              Split off
            </button>
          )}
        </div>
      ))}
      {others.length > 0 && (
        <div class="row">
          <select
            aria-label="The same student as"
            value={partner}
            onChange={(event) => setPartner(event.currentTarget.value)}
          >
            <option value="">This is the same student as…</option>
            {others.map((it) => (
              <option key={it.key} value={it.key}>{it.student} ({it.id ?? it.file})</option>
            ))}
          </select>
          <button type="button" disabled={partner === ""} onClick={() => join(key, partner)}>
            Join
          </button>
        </div>
      )}
      {isCorrected(key, gradingSlot.value.corrections) && (
        <button
          type="button"
          onClick={() => undoCorrections(key)}
        >
          Undo my changes
        </button>
      )}
    </div>
  );
}
