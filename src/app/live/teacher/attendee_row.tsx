import type { JSX } from "preact";
import type { Attendee } from "../../../live/attendance.ts";
import type { TeacherLink } from "../../../live/links/teacher_link.ts";
import type { Effort } from "../../../live/protocol/fields.ts";
import { clockText } from "../../shell/clock_text.ts";
import { IconButton } from "../../shell/icon_button.tsx";
import { MarkedWords } from "../../shell/marked_words.tsx";
import { notify } from "../../shell/notices.tsx";
import { placeInWords } from "./place_words.ts";

const SECOND = 1_000;

interface AttendeeRowProps {
  readonly attendee: Attendee;
  readonly link: TeacherLink;
  onReadCode(): void;
}

export function AttendeeRow({ attendee, link, onReadCode }: AttendeeRowProps): JSX.Element {
  const { student, name, tag, isConnected, path, effort, stuckFor, help, sentCode } = attendee;
  const absence = attendee.hasLeft ? "Voted and left" : "Not connected";
  const remove = (): void => {
    link.state({ type: "removal", student, isRemoved: true });
    notify(`${name} is removed, and their votes no longer count. Undo lets them join again.`, {
      undo: () => link.state({ type: "removal", student, isRemoved: false }),
    });
  };
  return (
    <li class={help ? "is-asking" : ""}>
      <div class="row">
        <p class="grow">
          <b>
            <bdi>{name}</bdi>
          </b>{" "}
          {tag && <span class="tag">{tag}</span>}{" "}
          <span class="faint">{path !== undefined && placeInWords(path)}</span>{" "}
          {!isConnected && <span class="tag">{absence}</span>}{" "}
          {attendee.hasHandedIn && <span class="tag">Handed in</span>}{" "}
          {stuckFor !== undefined && <b class="stuck">Stuck for {clockText(stuckFor / SECOND)}</b>}
          {" "}
          {help && <b>Asked for help {clockText(help.waitedFor / SECOND)} ago</b>}
        </p>
        {help && (
          <button
            type="button"
            onClick={() => link.state({ type: "help", student, request: help.request })}
          >
            I have helped
          </button>
        )}
        {sentCode && <button type="button" onClick={onReadCode}>Read their code</button>}
        <IconButton icon="close" label={`Remove ${name}`} onClick={remove} />
      </div>
      {effort && <EffortLines effort={effort} />}
    </li>
  );
}

function EffortLines({ effort: { task, hintsSeen, lastRun } }: { effort: Effort }): JSX.Element {
  const result = lastRun === undefined
    ? "Not run yet."
    : lastRun.wasChecked
    ? `${lastRun.passing} of ${lastRun.outOf} checks pass.`
    : "The code has an error, so no check was tried.";
  const summary = `${task}: ${result} Hints used: ${hintsSeen}.`;
  if (!lastRun?.failing.length) return <p>{summary}</p>;
  return (
    <details>
      <summary>{summary}</summary>
      {lastRun.failing.map((title, at) => (
        <p key={at} class="failing">
          ✗ <MarkedWords text={title} />
        </p>
      ))}
    </details>
  );
}
