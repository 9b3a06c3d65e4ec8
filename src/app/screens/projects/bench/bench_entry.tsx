import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BENCH_FILE } from "../../../../compiler/code.ts";
import { dispatchSteps } from "../../../../xray/dispatch.ts";
import type { Hierarchy } from "../../../../xray/hierarchy.ts";
import type { Call } from "../../../../xray/probe.ts";
import { sentenceFor } from "../../../../xray/sentence.ts";
import { FailureLine, type OpenLine } from "../../../editor/panels/failure_line.tsx";
import { IconButton } from "../../../shell/icon_button.tsx";
import { MarkedWords } from "../../../shell/marked_words.tsx";
import { Ladder } from "../../../xray/ladder.tsx";
import type { BenchEntry } from "./bench.ts";

const MAX_CALLS_SHOWN = 12;

interface BenchEntryViewProps {
  readonly entry: BenchEntry;
  readonly hierarchy: Hierarchy;
  /** Whether every line has had its chance to run. */
  readonly isSettled: boolean;
  /** Only the open line shows its lookups. */
  readonly isOpen: boolean;
  readonly onOpen: () => void;
  readonly onXray: () => void;
  readonly onRemove: () => void;
  readonly onOpenLine: OpenLine;
}

/** One line of the code pad, with its result and its lookups. */
export function BenchEntryView(props: BenchEntryViewProps): JSX.Element {
  const { entry: { text, error, outcome }, hierarchy, isSettled, isOpen, onOpenLine } = props;
  const { result, failure, printed = [], calls = [] } = outcome ?? {};
  const isOnThisLine = failure?.file === BENCH_FILE;
  return (
    <li class="bench-entry" aria-current={isOpen}>
      <div class="row">
        <button type="button" class="quiet grow bench-line" onClick={props.onOpen}>
          <code>{text}</code>
        </button>
        {isOpen && calls.length > 0 && (
          <IconButton icon="xray" label="Step through this line" onClick={props.onXray} />
        )}
        {isOpen && <IconButton icon="close" label="Remove this line" onClick={props.onRemove} />}
      </div>
      {error && (
        <p class="warning">
          <b>It does not compile.</b> <MarkedWords text={error} />
        </p>
      )}
      {!error && !outcome && isSettled && (
        <p class="faint">It did not run, because the run ended before it.</p>
      )}
      {printed.length > 0 && <pre class="test-printed">{printed.join("\n")}</pre>}
      {result && <output>{result.text}</output>}
      {failure && (
        <FailureLine
          failure={isOnThisLine ? { ...failure, line: undefined } : failure}
          onOpenLine={onOpenLine}
        />
      )}
      {isOpen && <Lookups key={text} {...{ calls, hierarchy }} />}
    </li>
  );
}

function Lookups(
  { calls, hierarchy }: { calls: readonly Call[]; hierarchy: Hierarchy },
): JSX.Element | null {
  const [chosen, setChosen] = useState(0);
  const steps = dispatchSteps(calls, hierarchy).filter(({ isReturn }) => !isReturn);
  const step = steps[chosen] ?? steps[0];
  if (step === undefined) return null;
  return (
    <div class="bench-lookups" role="group" aria-label="The calls that it made">
      <div class="row">
        {steps.slice(0, MAX_CALLS_SHOWN).map((each, at) => (
          <button
            key={at}
            type="button"
            aria-pressed={each === step}
            onClick={() => setChosen(at)}
          >
            <code>{each.call.member}</code>
          </button>
        ))}
        {steps.length > MAX_CALLS_SHOWN && (
          <span class="faint">
            The X-ray has the later calls.
          </span>
        )}
      </div>
      <p>
        <MarkedWords text={sentenceFor(step)} />
      </p>
      {step.rungs.length > 1 && <Ladder key={chosen} step={step} />}
    </div>
  );
}
