import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Passed } from "../../../runs/messages.ts";
import type { Playback } from "../../../runs/playback.ts";
import { ProgramXray } from "./program_xray.tsx";
import type { Subject } from "./step_through.ts";

interface WorldDebuggerProps {
  readonly playback: Playback;
  readonly passed: Passed;
  /** A tick in the world's own words. */
  readonly clock: (tick: number) => string;
}

/** The steps of the moment in which a world passed a breakpoint. */
export function WorldDebugger({ playback, passed, clock }: WorldDebuggerProps): JSX.Element {
  const subject = useMemo((): Subject => {
    const spec = { ...playback.spec, history: playback.history };
    return { type: "moment", spec, passed };
  }, [passed]);
  const close = (): void => void (playback.passed = undefined);
  const runOn = (): void => {
    close();
    playback.play();
  };
  return (
    <section class="program" aria-label="The debugger">
      <header class="row">
        <h2 class="grow">
          Stopped at a breakpoint <small class="faint">{clock(playback.tick)}</small>
        </h2>
        <button type="button" onClick={close}>Back to the scene</button>
      </header>
      <ProgramXray program={playback.spec.program!} subject={subject} onRunOn={runOn} />
    </section>
  );
}
