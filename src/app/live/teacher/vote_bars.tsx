import type { JSX } from "preact";
import type { Round } from "../../../live/protocol/poll.ts";
import type { Bar } from "../../../live/votes/tally.ts";
import { MarkedWords } from "../../shell/marked_words.tsx";
import { ROUND_TITLES } from "./wording.ts";

const PERCENT = 100;

/** A bar for each answer, with the rounds side by side and on one scale. */
export function VoteBars(
  { bars, rounds }: { bars: readonly Bar[]; rounds: readonly Round[] },
): JSX.Element {
  const most = Math.max(1, ...bars.flatMap(({ counts }) => counts));
  return (
    <table class="vote-bars">
      <thead>
        <tr>
          <td />
          {rounds.map((round) => <th key={round} scope="col">{ROUND_TITLES[round]}</th>)}
        </tr>
      </thead>
      <tbody>
        {bars.map(({ label, isRight, counts }) => (
          <tr key={label} class={isRight ? "right" : ""}>
            <th scope="row">
              <MarkedWords text={label} />
              {isRight !== undefined && (
                <span role="img" aria-label={isRight ? "right" : "wrong"}>
                  {isRight ? " ✓" : " ✗"}
                </span>
              )}
            </th>
            {counts.map((count, at) => (
              <td key={at}>
                <div>
                  <i style={{ width: `${count / most * PERCENT}%` }} />
                  <b>{count}</b>
                </div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
