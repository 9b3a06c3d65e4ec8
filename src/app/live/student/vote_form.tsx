import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { PollView } from "../../../live/protocol/messages.ts";
import { openRoundAt, type Round } from "../../../live/protocol/poll.ts";
import type { Ballot } from "../../../live/votes/ballot.ts";
import { complain } from "../../shell/notices.tsx";
import { linkTo } from "../../shell/route.ts";
import { live } from "../session.ts";

interface VoteFormProps {
  /** Undefined until the teacher comes to the question. */
  readonly poll: PollView | undefined;
  readonly ballot: Ballot;
  /** Draws the part in which the answer is given. An answer that is not complete is empty or undefined. */
  input(onChange: (answer: string | undefined) => void): ComponentChildren;
}

/** A question as a student sees it in class, until the teacher reveals the answer. */
export function VoteForm(props: VoteFormProps): JSX.Element {
  const { poll } = props;
  // The second vote starts with nothing chosen.
  return <RoundForm key={`${poll?.id} ${poll?.stage === "second vote"}`} {...props} />;
}

function RoundForm({ poll, ballot, input }: VoteFormProps): JSX.Element {
  const [picked, setPicked] = useState<string>();
  const round = poll && openRoundAt(poll.stage);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    try {
      if (round && picked?.trim()) live.student!.vote(poll.id, round, picked);
    } catch (error) {
      complain(error as Error);
    }
  };
  return (
    <form class="vote-form" onSubmit={submit}>
      <fieldset disabled={round === undefined} aria-label="Your answer">
        {input(setPicked)}
      </fieldset>
      {round && (
        <button type="submit" class="primary" disabled={!picked?.trim()}>
          {round === 1 ? "Vote" : "Vote again"}
        </button>
      )}
      <p class="vote-news" role="status">
        {poll ? newsOf(poll, ballot) : "The class will vote on this when your teacher comes to it."}
      </p>
      {!live.student!.canDeliver && (
        <p>
          Your teacher cannot be reached. If the class is over,{" "}
          <a href={linkTo("class")}>leave it</a> to answer by yourself.
        </p>
      )}
    </form>
  );
}

function newsOf({ id, stage, votes }: PollView, ballot: Ballot): string {
  const round: Round = stage === "second vote" ? 2 : 1;
  const outcome = live.student!.outcomeOf({ type: "vote", poll: id, round });
  if (outcome?.isPending) return "Your vote is being sent. It is not counted yet.";
  const vote = votes[round];
  const letters = ballot.choices && vote ? ballot.lettersIn(vote).join(", ") : "";
  const counted = vote && `Your vote${letters && ` for ${letters}`} is counted.`;
  if (stage === "discussion") {
    const advice = "The vote is closed. Try to convince a neighbour of your answer.";
    return [outcome?.problem, counted, advice].filter(Boolean).join(" ");
  }
  if (counted) return `${counted} You can change it until the vote closes.`;
  return round === 1
    ? "Decide by yourself, and vote."
    : "Vote again. You may keep your answer or change it.";
}
