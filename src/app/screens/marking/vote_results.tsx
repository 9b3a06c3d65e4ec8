import type { JSX } from "preact";
import type { StoredClass } from "../../../live/links/teacher_link.ts";
import { ClassRecord } from "../../../live/protocol/class_record.ts";
import { type PollResult, resultsOf } from "../../../live/votes/vote_report.ts";
import {
  eraseClass,
  isRunning,
  restoreClass,
  storedClasses,
  titleOf,
} from "../../live/teacher/stored_classes.ts";
import { ROUND_TITLES } from "../../live/teacher/wording.ts";
import { IconButton } from "../../shell/icon_button.tsx";
import { MarkedWords } from "../../shell/marked_words.tsx";
import { notify } from "../../shell/notices.tsx";
import { linkTo } from "../../shell/route.ts";
import { markable } from "./page_tasks.ts";

const WHY_NOT_HANDS =
  "A student could choose several options, and hands do not show which ones each student chose.";

export interface VotedClass {
  readonly stored: StoredClass;
  readonly record: ClassRecord;
  readonly results: readonly PollResult[];
}

/** The live classes in which anybody voted, the latest first. */
export function votedClasses(): VotedClass[] {
  return storedClasses()
    .map((stored) => {
      const record = new ClassRecord(stored.facts);
      return { stored, record, results: resultsOf(record, markable.lessons) };
    })
    .filter(({ results }) => results.length > 0);
}

/** One live class's votes, with the question that most still got wrong first. */
export function VoteResults({ stored, results }: VotedClass): JSX.Element {
  const erase = (): void => {
    eraseClass(stored);
    notify("That class's names and votes are deleted from this browser.", {
      undo: () => restoreClass(stored),
    });
  };
  return (
    <section class="card stack">
      <header class="row">
        <h2 class="grow">{titleOf(stored)}: votes</h2>
        {!isRunning(stored) && <IconButton icon="bin" label="Delete these votes" onClick={erase} />}
      </header>
      {isRunning(stored) && (
        <p class="faint">
          This class is still running. You can delete its votes after you start a new class or stop
          the server.
        </p>
      )}
      {results.map((result, at) => <ResultView key={at} {...result} />)}
    </section>
  );
}

function ResultView(
  { about, step, rounds, inTheEnd, error, leavesOutHands }: PollResult,
): JSX.Element {
  if (inTheEnd === undefined) {
    return (
      <p class="faint">
        {leavesOutHands
          ? `“${about}” was answered only by a show of hands, which cannot be judged. ${WHY_NOT_HANDS}`
          : `The votes on “${about}” cannot be judged, because this Heirloom does not have that question.`}
      </p>
    );
  }
  return (
    <div class="stumble">
      <b>{error?.count ?? 0} of {inTheEnd.outOf}</b>
      <p>{error ? <MarkedWords text={error.words} /> : "Nobody was wrong in the end."}</p>
      <meter value={error?.count ?? 0} max={inTheEnd.outOf} aria-hidden="true" />
      <p class="faint">
        {about}. {rounds.map(({ round, right, outOf }) =>
          `${ROUND_TITLES[round]}: ${right} of ${outOf} right. `
        )}
        {leavesOutHands && `The show of hands is left out. ${WHY_NOT_HANDS} `}
        {step && <a href={linkTo(step.route)}>{step.title}</a>}
      </p>
    </div>
  );
}
