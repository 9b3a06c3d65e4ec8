import type { ClassRecord } from "../../../live/protocol/class_record.ts";
import { isSameName } from "../../../live/protocol/fields.ts";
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
  const classes = records.map((record) => ({
    record,
    votes: record.all("poll").flatMap(({ poll }) => lastVotesIn(record, poll)),
  }));
  return submissions.map((submission) => {
    const cast = classes.flatMap(({ record, votes }) => {
      const authors = authorsOf(submission, record);
      return votes.filter(({ student }) => authors.includes(student));
    });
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

/**
 * The IDs of those in a class whose work this may be. A file has no ID, and a student has another
 * ID in each class, so a hand-in from outside that class can be matched only by name.
 */
function authorsOf({ key, student, pieces }: Submission, record: ClassRecord): string[] {
  const members = record.all("student");
  // The teacher may have joined several rows into this one.
  const keys = [key, ...pieces.flatMap(({ owner }) => owner ?? [])];
  const senders = members.filter((it) =>
    keys.some((key) => key.startsWith(keyOfSender(it.student)))
  );
  const names = [student, ...pieces.flatMap((piece) => piece.student ?? [])];
  const namesakes = members.filter((it) => names.some((name) => isSameName(name.trim(), it.name)));
  return (senders.length > 0 ? senders : namesakes).map((it) => it.student);
}
