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
  const votes = new Set(
    records.flatMap((record) =>
      record.all("poll").flatMap(({ poll }) =>
        lastVotesIn(record, poll).map(({ student, answer }) =>
          JSON.stringify([keyOfSender(student), poll, answer])
        )
      )
    ),
  );
  return submissions.map((submission) => {
    // The teacher may have joined several rows into this one.
    const keys = [submission.key, ...submission.pieces.flatMap(({ owner }) => owner ?? [])];
    const predictions = Object.entries(submission.predictions ?? {}).map(([lesson, answers]) => {
      const own = Object.entries(answers).filter(([step, answer]) => {
        const poll = pollIdOf({ type: "prediction", lesson, step });
        return !keys.some((key) => votes.has(JSON.stringify([key, poll, answer])));
      });
      return [lesson, Object.fromEntries(own)];
    });
    return { ...submission, predictions: Object.fromEntries(predictions) };
  });
}
