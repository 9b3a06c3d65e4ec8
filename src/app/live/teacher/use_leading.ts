import { useLayoutEffect, useMemo } from "preact/hooks";
import { asLabel } from "../../../live/links/effort.ts";
import { TeacherLink } from "../../../live/links/teacher_link.ts";
import type { Lead } from "../../../live/protocol/facts.ts";
import { type AnswerKey, pollIdOf, type Subject } from "../../../live/protocol/poll.ts";
import type { Ballot } from "../../../live/votes/ballot.ts";
import { Polling } from "../../../live/votes/polling.ts";
import { live } from "../session.ts";

export interface Asking {
  readonly subject: Subject;
  readonly ballot: Ballot;
  readonly answerKey?: AnswerKey;
}

/**
 * While `isOn`, takes the class to a place, and opens a poll on its question if it has one. With no
 * live class, the poll is for a show of hands, and is forgotten when `isOn` ends.
 */
export function useLeading(
  isOn: boolean,
  place: Omit<Lead, "poll">,
  asking: Asking | undefined,
): Polling | undefined {
  const link = useMemo(
    () => live.role === "teacher" ? live.teacher! : new TeacherLink(undefined, Date.now),
    [isOn],
  );
  const polling = useMemo(
    () =>
      isOn && asking
        ? new Polling(link, asking.subject, asking.ballot, asking.answerKey)
        : undefined,
    [link, isOn, asking && pollIdOf(asking.subject)],
  );
  useLayoutEffect(() => {
    if (!isOn) return;
    polling?.open();
    // A practice question in the middle of a lesson must not give away the rest of that lesson.
    const lesson = place.lesson ?? link.record.find("lead")?.lead?.lesson;
    const lead = { path: place.path, title: asLabel(place.title), lesson, poll: polling?.id };
    link.state({ type: "lead", lead });
    return () => polling?.leave();
  }, [isOn, place.path, polling, link.heading?.id]);
  return polling;
}
