import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { StudentLink } from "../../../live/links/student_link.ts";
import { recoverMissingPart } from "../../shell/missing_part.ts";
import { complain } from "../../shell/notices.tsx";
import { live } from "../session.ts";
import { type Work, workOnShow } from "./work_on_show.ts";

const lastHandedIn = signal<Work>();

/** Sends work straight to the teacher's marking page. It shows only in a live class. */
export function HandInButton(
  { label, onPress }: { label: string; onPress?: () => void },
): JSX.Element | null {
  const link = live.student;
  if (!link?.view) return null;
  const press = (): void => {
    onPress?.();
    handIn(link).catch(complain);
  };
  return <button type="button" onClick={press}>{label}</button>;
}

/** What has become of the last hand-in from this tab, in words. */
export function handInNews(link: StudentLink): { words: string; isSettled: boolean } | undefined {
  const work = lastHandedIn.value;
  const outcome = work && link.outcomeOf({ type: "hand-in", task: work.task });
  if (!outcome) return undefined;
  const words = outcome.isPending
    ? `Your teacher does not have ${work.title} yet. Keep this page open while it is sent.`
    : outcome.problem
    ? `Your teacher does not have ${work.title}. ${outcome.problem}`
    : `Handed in. Your teacher's marking page has stored ${work.title}.`;
  return { words, isSettled: !outcome.isPending };
}

async function handIn(link: StudentLink): Promise<void> {
  const work = workOnShow.value ??
    (await import("../../screens/workshop/exercises/exercise_work.ts").catch(recoverMissingPart))
      .EXERCISE_WORK;
  link.handIn(work.task, work.textFor(link.seat!.name));
  lastHandedIn.value = work;
}
