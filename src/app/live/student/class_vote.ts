import type { PollView } from "../../../live/protocol/messages.ts";
import { pollIdOf } from "../../../live/protocol/poll.ts";
import { live } from "../session.ts";

/** A question that a student answers with the class. It has no poll until the teacher comes to it. */
export interface ClassVote {
  readonly poll?: PollView;
}

/** Undefined if the student may answer that prediction alone. `number` counts steps from 1. */
export function classVoteAt(lesson: string, step: string, number: number): ClassVote | undefined {
  const view = live.student?.view;
  const lead = view?.lead;
  if (lead?.lesson?.slug !== lesson) return undefined;
  const poll = view!.polls.find(({ id }) => id === pollIdOf({ type: "prediction", lesson, step }));
  if (poll && (poll.stage === "revealed" || poll.id === lead.poll)) return { poll };
  return poll || number >= lead.lesson.firstNumber ? {} : undefined;
}

/** Whether this student's class is in the middle of that lesson, so that its answers must not show. */
export function isTaughtNow(lesson: string): boolean {
  return live.student?.view?.lead?.lesson?.slug === lesson;
}

export function lastVoteIn({ votes }: PollView): string | undefined {
  return votes[2] ?? votes[1];
}
