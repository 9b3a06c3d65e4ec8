import type { ClassRecord } from "../../../live/protocol/class_record.ts";
import { pollIdOf } from "../../../live/protocol/poll.ts";
import { lastVotesIn } from "../../../live/votes/vote_report.ts";
import type { Submission } from "../../../marking/class/submission.ts";
import { keyOfSender } from "./marking_pile.ts";

/**
 * A student's last vote is also saved as their own prediction, and so comes again in their hand-in.
 * This leaves those predictions out, because the class's votes count them already.
 */
export function withoutVotes(
  submissions: readonly Submission[],
  records: readonly ClassRecord[],
): Submission[] {
  const votes = records.flatMap((record) =>
    record.all("poll").flatMap(({ poll }) => lastVotesIn(record, poll))
  );
  return submissions.map((submission) => {
    // The teacher may have joined several rows into this one.
    const keys = [submission.key, ...submission.pieces.flatMap(({ owner }) => owner ?? [])];
    const cast = votes.filter(({ student }) =>
      keys.some((key) => key.startsWith(keyOfSender(student)))
    );
    const predictions = Object.entries(submission.predictions ?? {}).map(([lesson, answers]) => {
      const own = Object.entries(answers).filter(([step, answer]) => {
        const poll = pollIdOf({ type: "prediction", lesson, step });
        return !cast.some((vote) => vote.poll === poll && vote.answer === answer);
      });
      return [lesson, Object.fromEntries(own)];
    });
    return { ...submission, predictions: Object.fromEntries(predictions) };
  });
}
