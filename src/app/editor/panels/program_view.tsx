import { untracked } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { GUEST_FOLDER, MAIN_FILE } from "../../../compiler/code.ts";
import { BLANK_TAPE } from "../../../runs/messages.ts";
import type { GuestProgram } from "../../../xray/source_index.ts";
import { breakpointsOf } from "../../code/breakpoints.ts";
import { Icon } from "../../shell/icon.tsx";
import { useKeys } from "../../shell/use_keys.ts";
import { FailureLine, type OpenLine } from "./failure_line.tsx";
import { OpensOnXray } from "./on_show.ts";
import { Output } from "./output.tsx";
import { ProgramRun } from "./program_run.ts";
import { ProgramXray } from "./program_xray.tsx";
import { RunControls } from "./run_controls.tsx";

const SEEDS = 2 ** 31;

interface ProgramViewProps {
  readonly program: GuestProgram;
  /** Whether the learner pressed Run. Then `Math.random` is seeded afresh, and a question gets the keyboard. */
  readonly wasAskedFor?: boolean;
  /** With this, it opens on the X-ray, at its first or last step. */
  readonly xrayAt?: "start" | "end";
  readonly onOpenLine?: OpenLine;
  readonly children?: ComponentChildren;
}

/** Code with no world: what it prints and asks, or its X-ray. */
export function ProgramView(
  { program, wasAskedFor, xrayAt, onOpenLine, children }: ProgramViewProps,
): JSX.Element {
  const [isXrayOn, setXrayOn] = useState(useContext(OpensOnXray) || xrayAt !== undefined);
  const entries = GUEST_FOLDER + MAIN_FILE in program.index.files ? [MAIN_FILE] : undefined;
  const run = useMemo(() =>
    untracked(() => {
      const seed = wasAskedFor ? Math.floor(Math.random() * SEEDS) : undefined;
      return new ProgramRun(program, { entries }, { ...BLANK_TAPE, seed }, wasAskedFor);
    }), [program]);
  useLayoutEffect(() => {
    if (Object.keys(breakpointsOf(program)).length > 0) setXrayOn(true);
    return () => run.stop();
  }, [run]);
  const { tape, state, reply: { printed = [], failure, question } } = run;
  useKeys({ x: () => setXrayOn(!isXrayOn) });
  return (
    <section class="program" aria-label="Your program">
      <header class="row">
        <h2 class="grow">{isXrayOn ? "Step by step" : "Output"}</h2>
        {children}
        <button
          type="button"
          aria-pressed={isXrayOn}
          title="X"
          onClick={() => setXrayOn(!isXrayOn)}
        >
          <Icon name="xray" />X-ray
        </button>
      </header>
      {isXrayOn
        ? (
          <ProgramXray
            program={program}
            subject={{ type: "program", entries, tape }}
            opensAt={xrayAt}
          />
        )
        : (
          <>
            {state === "settled" && printed.length === 0 && !failure && !question && (
              <p class="faint">
                It ran, and printed nothing. <code>console.log(…)</code> prints here.
              </p>
            )}
            {printed.length > 0 && <Output lines={printed} />}
            {failure && <FailureLine {...{ failure, onOpenLine }} />}
          </>
        )}
      <RunControls run={run} />
    </section>
  );
}
