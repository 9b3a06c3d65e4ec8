import { LESSONS } from "built:lessons";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { TeacherLink } from "../../../live/links/teacher_link.ts";
import { openRoundAt } from "../../../live/protocol/poll.ts";
import { ballotOn } from "../../../live/votes/ballots.ts";
import { answersIn, barsFor, turnoutIn } from "../../../live/votes/tally.ts";
import { VoteBars } from "./vote_bars.tsx";

/** The open vote, before the class sees it. It helps the teacher to decide on a second vote. */
export function PollSoFar({ link: { record } }: { link: TeacherLink }): JSX.Element | null {
  const id = record.lead?.poll;
  const poll = id === undefined ? undefined : record.find("poll", { poll: id });
  const ballot = useMemo(() => poll && ballotOn(poll.subject, LESSONS), [poll?.poll]);
  const round = poll && openRoundAt(poll.stage);
  if (!ballot || !round) return null;
  const bars = barsFor(ballot, [answersIn(record, poll.poll, round)], true);
  return (
    <section class="card stack" aria-label="The open vote">
      <p class="poll-news">{turnoutIn(record, poll.poll, round)}</p>
      <VoteBars bars={bars} rounds={[round]} />
    </section>
  );
}
