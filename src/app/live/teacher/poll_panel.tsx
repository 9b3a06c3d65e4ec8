import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openRoundAt, type Stage } from "../../../live/protocol/poll.ts";
import type { Polling } from "../../../live/votes/polling.ts";
import { turnoutIn } from "../../../live/votes/tally.ts";
import { live } from "../session.ts";
import { HandsDialog } from "./hands_dialog.tsx";
import { VoteBars } from "./vote_bars.tsx";

const WAYS_TO: Readonly<Partial<Record<Stage, string>>> = {
  "discussion": "Show the bars",
  "second vote": "Vote again",
};

/** A poll on the projector: how many have voted, then the bars. It never shows a name. */
export function PollPanel({ polling }: { polling: Polling }): JSX.Element | null {
  const [isCounting, setCounting] = useState(false);
  const { stage, nextStage, shownRounds, isRevealed } = polling;
  const takesHands = polling.roundsForHands.length > 0;
  if (isRevealed && shownRounds.length === 0 && !takesHands) return null;
  const wayOn = WAYS_TO[nextStage];
  return (
    <div class="poll">
      {shownRounds.length > 0 && <VoteBars bars={polling.bars} rounds={shownRounds} />}
      {stage === "discussion"
        ? <p class="poll-news">Convince a neighbour of your answer.</p>
        : <Turnout polling={polling} />}
      {(!isRevealed || takesHands) && (
        <div class="row">
          {wayOn && (
            <button type="button" class="primary grow" onClick={() => polling.advance()}>
              {wayOn}
            </button>
          )}
          {!isRevealed && (
            <button
              type="button"
              class={wayOn ? "" : "primary grow"}
              onClick={() => polling.reveal()}
            >
              Reveal
            </button>
          )}
          {takesHands && (
            <button
              type="button"
              aria-label="Show of hands"
              title="Type in a show of hands"
              onClick={() => setCounting(true)}
            >
              Hands
            </button>
          )}
        </div>
      )}
      {isCounting && <HandsDialog polling={polling} onClose={() => setCounting(false)} />}
    </div>
  );
}

function Turnout({ polling }: { polling: Polling }): JSX.Element | null {
  const round = openRoundAt(polling.stage);
  if (round === undefined) return null;
  const link = live.role === "teacher" ? live.teacher : undefined;
  const hands = polling.handCount(round);
  const sentences = [
    round === 2 && "Second vote.",
    link?.record.lead && turnoutIn(link.record, polling.id, round),
    link?.isConnected === false && "The class server cannot be reached.",
    hands > 0 && (hands === 1 ? "1 hand is counted." : `${hands} hands are counted.`),
  ].filter(Boolean);
  return sentences.length > 0 ? <p class="poll-news" role="status">{sentences.join(" ")}</p> : null;
}
