import type { JSX } from "preact";
import { lineWords } from "../../../compiler/advice/diagnostic.ts";
import type { Failure } from "../../../sandbox/failure.ts";

/** Takes the editor to a line of one of the project's files. */
export type OpenLine = (file: string, line: number) => void;

/** Why some code stopped, with the way to the line at fault. */
export function FailureLine(
  { failure: { file, line, message }, onOpenLine }: { failure: Failure; onOpenLine?: OpenLine },
): JSX.Element {
  const place = line === undefined ? "" : `${lineWords(file, line)}: `;
  return (
    <p class="warning failure-line" role="alert">
      {place && onOpenLine
        ? (
          <button type="button" class="link" onClick={() => onOpenLine(file!, line!)}>
            {place}
          </button>
        )
        : place}
      {message}
    </p>
  );
}
