import type { JSX } from "preact";
import { placeWords } from "../../compiler/advice/remark.ts";
import type { Failure } from "../../runs/messages.ts";

/** Takes the editor to a line of one of the project's files. */
export type OpenPlace = (file: string, line: number) => void;

/** Why some code stopped, with the way to the line at fault. */
export function FailureLine(
  { failure: { file, line, message }, onOpenPlace }: { failure: Failure; onOpenPlace?: OpenPlace },
): JSX.Element {
  const place = line === undefined ? "" : `${placeWords(file, line)}: `;
  return (
    <p class="warning failure-line" role="alert">
      {place && onOpenPlace
        ? (
          <button type="button" class="link" onClick={() => onOpenPlace(file!, line!)}>
            {place}
          </button>
        )
        : place}
      {message}
    </p>
  );
}
