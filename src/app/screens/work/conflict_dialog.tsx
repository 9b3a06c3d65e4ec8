import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../shell/dialog.tsx";
import { headingFormat } from "../projects/store/entries.ts";
import { formatOf } from "./catalogue.ts";
import { MAX_PREVIEW_CHARACTERS } from "./kept_copies.tsx";
import type { Piece } from "./pieces.ts";
import type { Choices, Conflict, Side } from "./take_in.ts";

const LINES_BEFORE = 2;
const SIDES: readonly [Side, string][] = [["here", "this browser"], ["file", "the file"]];

/** Asks which version of each to use. Gives undefined if the user cancels. */
export function askAbout(conflicts: readonly Conflict[]): Promise<Choices | undefined> {
  const host = document.body.appendChild(document.createElement("div"));
  return new Promise<Choices | undefined>((onAnswer) =>
    render(<ConflictDialog {...{ conflicts, onAnswer }} />, host)
  ).finally(() => {
    render(null, host);
    host.remove();
  });
}

interface ConflictDialogProps {
  readonly conflicts: readonly Conflict[];
  readonly onAnswer: (choices?: Choices) => void;
}

function ConflictDialog({ conflicts, onAnswer }: ConflictDialogProps): JSX.Element {
  const [choices, setChoices] = useState<Choices>({});
  const chooseAll = (side: Side): void =>
    setChoices(Object.fromEntries(conflicts.map(({ id }) => [id, side])));
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    onAnswer(choices);
  };
  return (
    <Dialog title="Which version do you want to use?" onClose={() => onAnswer()}>
      <form class="stack conflicts" onSubmit={submit}>
        <p>
          This work is different in the file and in this browser, and both may have changes that you
          want. The version that you do not choose goes to Kept copies, under My work.
        </p>
        {conflicts.length > 1 && (
          <div class="row">
            {SIDES.map(([side, place]) => (
              <button
                key={side}
                type="button"
                onClick={() => chooseAll(side)}
              >
                All from {place}
              </button>
            ))}
          </div>
        )}
        {conflicts.map((conflict) => (
          <fieldset key={conflict.id}>
            <legend>{titleOf(conflict.file)}</legend>
            {SIDES.map(([side, place]) => (
              <div key={side} class="stack">
                <label>
                  <input
                    type="radio"
                    name={conflict.id}
                    required
                    checked={choices[conflict.id] === side}
                    onChange={() => setChoices({ ...choices, [conflict.id]: side })}
                  />{" "}
                  The version in {place}
                </label>
                <pre tabIndex={0} role="group" aria-label={`What is in ${place}`}>
                  {differencesOf(conflict[side], conflict[side === "here" ? "file" : "here"])}
                </pre>
              </div>
            ))}
          </fieldset>
        ))}
        <div class="row">
          <button type="submit" class="primary">Use these versions</button>
          <button type="button" onClick={() => onAnswer()}>Cancel</button>
        </div>
      </form>
    </Dialog>
  );
}

function titleOf({ parts, key, projectId }: Piece): string {
  const [name] = projectId === undefined ? parts.keys() : [headingFormat(projectId).name];
  const { title } = formatOf(name)!;
  return key === undefined ? title : `${title}: ${key}`;
}

/** The parts of a piece that the other version lacks, or has differently. */
function differencesOf(piece: Piece, other: Piece): string {
  const previews = [...piece.parts]
    .filter(([name, { fingerprint }]) => other.parts.get(name)?.fingerprint !== fingerprint)
    .map(([name, { format, value }]) => {
      const rival = other.parts.get(name);
      const preview = fromFirstDifference(
        format.preview(value),
        rival && format.preview(rival.value),
      )
        .slice(0, MAX_PREVIEW_CHARACTERS);
      return piece.projectId === undefined ? preview : `${name.slice(piece.id.length)}\n${preview}`;
    });
  return previews.join("\n\n") || "The same, without the files that the other version adds.";
}

/** Two versions of a long file often begin alike, and would look the same in a small box. */
function fromFirstDifference(text: string, rival = ""): string {
  const [lines, others] = [text.split("\n"), rival.split("\n")];
  const first = [...lines, undefined].findIndex((line, at) => line !== others[at]);
  return first <= LINES_BEFORE ? text : ["…", ...lines.slice(first - LINES_BEFORE)].join("\n");
}
