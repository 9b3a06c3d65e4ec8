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

/** What a page is presenting. */
export interface Presented {
  readonly path: string;
  readonly title: string;
  readonly lesson?: { readonly slug: string; readonly number: number };
}

/**
 * While `isOn`, takes the class to a place, and opens a poll on its question if it has one. With no
 * live class, the poll is for a show of hands, and is forgotten when `isOn` ends.
 */
export function useLeading(
  isOn: boolean,
  presented: Presented,
  asking: Asking | undefined,
): Polling | undefined {
  const link = useMemo(
    () => live.role === "teacher" ? live.teacher! : new TeacherLink(undefined, Date.now),
    [isOn],
  );
  const polling = useMemo(
    () => asking && new Polling(link, asking.subject, asking.ballot, asking.answerKey),
    [link, asking && pollIdOf(asking.subject)],
  );
  useLayoutEffect(() => {
    if (!isOn) return;
    polling?.open();
    const lesson = lessonAfter(link.record.find("lead")?.lead, presented);
    const lead = {
      path: presented.path,
      title: asLabel(presented.title),
      lesson,
      poll: polling?.id,
    };
    link.state({ type: "lead", lead });
    return () => polling?.leave();
  }, [isOn, presented.path, polling, link.identity?.id]);
  // The projector is still on after Escape, so a vote that is under way stays on it.
  const isUnderWay = polling?.isWanted && polling.id === link.record.lead?.poll;
  return isOn || isUnderWay ? polling : undefined;
}

function lessonAfter(before: Lead | undefined, { lesson }: Presented): Lead["lesson"] {
  // A practice question in the middle of a lesson must not give away the rest of that lesson.
  if (lesson === undefined) return before?.lesson;
  const earlier = before?.lesson?.slug === lesson.slug ? before.lesson.firstNumber : Infinity;
  return { ...lesson, firstNumber: Math.min(earlier, lesson.number) };
}
