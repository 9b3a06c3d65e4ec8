import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type Code, MAIN_FILE } from "../../../compiler/code.ts";
import type { GuestProgram } from "../../../xray/source_index.ts";
import { Icon } from "../../shell/icon.tsx";
import { useKeys } from "../../shell/use_keys.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import { askProgram } from "./ask_program.ts";
import { FailureLine, type OpenLine } from "./failure_line.tsx";
import { Output } from "./output.tsx";
import { ProgramXray } from "./program_xray.tsx";

interface ProgramViewProps {
  readonly code: Code;
  readonly program: GuestProgram;
  readonly onOpenLine?: OpenLine;
  readonly children?: ComponentChildren;
}

/** Code with no world: what it prints, or its X-ray. */
export function ProgramView(
  { code, program, onOpenLine, children }: ProgramViewProps,
): JSX.Element {
  const [isXrayOn, setXrayOn] = useState(false);
  const entries = Object.hasOwn(code.files, MAIN_FILE) ? [MAIN_FILE] : undefined;
  const { printed, failure } =
    useLoaded(() => askProgram(program, { type: "program", entries }), program) ?? {};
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
      {isXrayOn ? <ProgramXray {...{ code, entries }} /> : (
        <>
          {printed?.length === 0 && !failure && (
            <p class="faint">
              It ran, and printed nothing. <code>console.log(…)</code> prints here.
            </p>
          )}
          {printed && printed.length > 0 && <Output lines={printed} />}
          {failure && <FailureLine {...{ failure, onOpenLine }} />}
        </>
      )}
    </section>
  );
}
