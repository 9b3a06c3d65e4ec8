import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_HANDS } from "../../../live/protocol/limits.ts";
import type { Ballot } from "../../../live/votes/ballot.ts";
import type { Polling } from "../../../live/votes/polling.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { ROUND_TITLES } from "./wording.ts";

/** Stands for any wrong answer, where the question has no options. No student can have typed it. */
const ANOTHER_ANSWER = "\n";

/** Takes a show of hands. Hands are added to the votes, so they also serve students with no device. */
export function HandsDialog(
  { polling, onClose }: { polling: Polling; onClose: () => void },
): JSX.Element {
  const [round] = useState(polling.roundForHands);
  const rows = rowsOf(polling.ballot);
  const countFor = (answer: string): number | undefined =>
    polling.handsIn(round).find((it) => it.answer === answer)?.count;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const counts = new FormData(event.currentTarget as HTMLFormElement).getAll("count").map(Number);
    const hands = rows.map(({ answer }, at) => ({ answer, count: counts[at] }));
    polling.setHands(round, hands.filter(({ count }) => count > 0));
    (event.currentTarget as HTMLElement).closest("dialog")!.close();
  };
  return (
    <Dialog title={`Show of hands: ${ROUND_TITLES[round].toLowerCase()}`} onClose={onClose}>
      <form class="stack hands" onSubmit={submit}>
        {rows.map(({ label, answer }, at) => (
          <label key={label} class="row">
            <b class="grow">{label}</b>
            <input
              name="count"
              type="number"
              min={0}
              max={MAX_HANDS}
              autofocus={at === 0}
              defaultValue={countFor(answer)?.toString()}
            />
          </label>
        ))}
        <button type="submit" class="primary">Count them</button>
      </form>
    </Dialog>
  );
}

function rowsOf({ choices, rightAnswer }: Ballot): { label: string; answer: string }[] {
  return choices?.map(({ letter, answer }) => ({ label: letter, answer })) ?? [
    { label: "The right answer", answer: rightAnswer },
    { label: "Any other answer", answer: ANOTHER_ANSWER },
  ];
}
