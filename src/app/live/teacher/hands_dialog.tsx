import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_HANDS } from "../../../live/protocol/limits.ts";
import type { Round } from "../../../live/protocol/poll.ts";
import type { Ballot } from "../../../live/votes/ballot.ts";
import type { Polling } from "../../../live/votes/polling.ts";
import { ANOTHER_ANSWER } from "../../../live/votes/tally.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { ROUND_TITLES } from "./wording.ts";

/** Takes a show of hands. Hands are added to the votes, so they also serve students with no device. */
export function HandsDialog(
  { polling, onClose }: { polling: Polling; onClose: () => void },
): JSX.Element {
  const [rounds] = useState(polling.roundsForHands);
  const rows = rowsOf(polling.ballot);
  const countFor = (round: Round, answer: string): number | undefined =>
    polling.handsIn(round).find((it) => it.answer === answer)?.count;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    for (const round of rounds) {
      const counts = new FormData(form).getAll(`round ${round}`).map(Number);
      const hands = rows.map(({ answer }, at) => ({ answer, count: counts[at] }));
      polling.setHands(round, hands.filter(({ count }) => count > 0));
    }
    form.closest("dialog")!.close();
  };
  return (
    <Dialog title="Show of hands" onClose={onClose}>
      <form class="stack hands" onSubmit={submit}>
        {rounds.map((round) => (
          <fieldset key={round} class="stack">
            <legend>{ROUND_TITLES[round]}</legend>
            {rows.map(({ label, answer }, at) => (
              <label key={label} class="row">
                <b class="grow">{label}</b>
                <input
                  name={`round ${round}`}
                  type="number"
                  min={0}
                  max={MAX_HANDS}
                  autofocus={at === 0 && round === rounds[0]}
                  defaultValue={countFor(round, answer)?.toString()}
                />
              </label>
            ))}
          </fieldset>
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
