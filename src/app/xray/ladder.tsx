import type { JSX } from "preact";
import type { DispatchStep } from "../../xray/dispatch.ts";
import type { RungState } from "../../xray/lookup.ts";
import { CONSTRUCTOR } from "../../xray/source_index.ts";

const VERDICTS: Readonly<Record<RungState, string>> = {
  skipped: "skipped",
  lacks: "not here",
  "switched off": "switched off",
  runs: "runs",
  hidden: "overridden",
  abstract: "abstract",
  unreached: "",
  waiting: "waiting",
  built: "built",
};

/** The states that the lookup climbs through, and then the one where it stops. */
const CLIMBED: readonly RungState[] = ["lacks", "switched off", "waiting", "runs"];

/** The receiver's classes, parents on top, with the lookup climbing them from below. */
export function Ladder({ step }: { step: DispatchStep }): JSX.Element {
  const { rungs, site, callerOwner, name } = step;
  const firstClimbed = rungs.findIndex(({ state }) => CLIMBED.includes(state));
  const isFromWithin = name !== CONSTRUCTOR && (site?.via === "this" || site?.via === "super");
  return (
    <ol class="ladder" aria-label={`The lookup of ${name}, from the object's own class upward`}>
      {rungs.map(({ className, state }, height) => (
        <li
          key={className}
          class={`rung ${CLIMBED.includes(state) ? "climbed" : ""}`}
          data-state={state}
          style={{ "--order": name === CONSTRUCTOR ? 0 : height - firstClimbed }}
        >
          <b>{className}</b>
          {isFromWithin && className === callerOwner && (
            <code class="origin" title="The call is written in this class">
              {site.via} {site.via === "super" ? "↑" : height > 0 ? "↓" : ""}
            </code>
          )}
          <span class="verdict">{VERDICTS[state]}</span>
        </li>
      ))}
    </ol>
  );
}
