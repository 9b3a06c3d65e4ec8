import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { lineWords } from "../../../compiler/advice/diagnostic.ts";
import { type Code, GUEST_FOLDER } from "../../../compiler/code.ts";
import { withCommas } from "../../../core/with_commas.ts";
import type { Stop } from "../../../runs/messages.ts";
import { type DispatchStep, dispatchSteps } from "../../../xray/dispatch.ts";
import type { Hierarchy } from "../../../xray/hierarchy.ts";
import { sentenceFor } from "../../../xray/sentence.ts";
import type { GuestProgram } from "../../../xray/source_index.ts";
import { CodeView, type Stretch } from "../../code/code_view.tsx";
import { adviser } from "../../code/page_adviser.ts";
import { TEXTBOOK } from "../../code/textbook.ts";
import { IconButton } from "../../shell/icon_button.tsx";
import { MarkedWords } from "../../shell/marked_words.tsx";
import { useKeys } from "../../shell/use_keys.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import { useRoom } from "../../shell/use_room.ts";
import { Ladder } from "../../xray/ladder.tsx";
import { FailureLine } from "./failure_line.tsx";
import { HeapPicture } from "./heap_picture.tsx";
import { Output } from "./output.tsx";
import { StepThrough, type Subject } from "./step_through.ts";

const MAX_INDENT = 12;

/** The X-ray of code with no world: its steps and calls, forwards and back, and its objects. */
export function ProgramXray({ code, ...subject }: Subject & { code: Code }): JSX.Element {
  const program = useLoaded(() => adviser.ask("compileWithSteps", code), code);
  useRoom(true);
  return program ? <Steps {...{ program, subject }} /> : <p class="faint">Getting ready…</p>;
}

function Steps({ program, subject }: { program: GuestProgram; subject: Subject }): JSX.Element {
  const walk = useMemo(() => new StepThrough(program, subject, TEXTBOOK.with(program.index)), [
    program,
  ]);
  useLayoutEffect(() => () => walk.close(), [walk]);
  const { itinerary, stop, step, failure, hierarchy } = walk;
  const calls = itinerary?.calls ?? [];
  const [previous, next] = [
    calls.findLast((it) => it.step < step),
    calls.find((it) => it.step > step),
  ];
  const goTo = (to: number | undefined) => (): void => void (to !== undefined && walk.goTo(to));
  useKeys({
    ",": goTo(step - 1),
    ".": goTo(step + 1),
    "[": goTo(previous?.step),
    "]": goTo(next?.step),
  });
  if (failure) return <FailureLine failure={failure} />;
  if (itinerary?.steps === 0 || stop?.file === "") {
    return <p class="faint">There are no statements to step through.</p>;
  }
  if (!itinerary || !stop) return <p class="faint">Getting ready…</p>;
  const last = itinerary.steps - 1;
  const call = innermostCallOf(stop, hierarchy);
  const text = hierarchy.fileText(GUEST_FOLDER + stop.file);
  return (
    <div class="steps">
      <div class="row steps-controls" role="group" aria-label="Steps">
        <IconButton
          icon="back"
          label="Previous call"
          shortcut="["
          disabled={!previous}
          onClick={goTo(previous?.step)}
        />
        <IconButton
          icon="left"
          label="Previous step"
          shortcut=","
          disabled={step === 0}
          onClick={goTo(step - 1)}
        />
        <IconButton
          icon="right"
          label="Next step"
          shortcut="."
          disabled={step === last}
          onClick={goTo(step + 1)}
        />
        <IconButton
          icon="step"
          label="Next call"
          shortcut="]"
          disabled={!next}
          onClick={goTo(next?.step)}
        />
        <input
          class="grow"
          type="range"
          aria-label="Step"
          min={0}
          max={last}
          value={step}
          onInput={(event) => void walk.goTo(event.currentTarget.valueAsNumber)}
        />
        <span class="clock">
          {withCommas(step + 1)} of {itinerary.isCut && "the first "}
          {withCommas(itinerary.steps)}
        </span>
      </div>
      <p class="steps-sentence" data-kind={stop.kind} aria-live="polite">
        <MarkedWords text={sentenceAt(stop, call)} />
      </p>
      <div class="steps-source">
        <h3>{lineWords(stop.file, stop.line)}</h3>
        <CodeView
          code={text}
          running={stop.kind === "end" ? undefined : stretchOfLine(text, stop.line)}
          label="The code that runs"
          numbered
        />
      </div>
      <div class="steps-calls">
        {call && call.rungs.length > 1 && <Ladder key={call.call.member} step={call} />}
        <select
          aria-label="Go to a call"
          value=""
          onChange={(event) => void walk.goTo(Number(event.currentTarget.value))}
        >
          <option value="" disabled>
            {calls.length === 1 ? "1 call" : `${withCommas(calls.length)} calls`}…
          </option>
          {calls.map(({ step, depth, title }) => (
            <option key={step} value={step}>
              {"· ".repeat(Math.min(depth, MAX_INDENT))}
              {title}
            </option>
          ))}
        </select>
        {stop.printed.length > 0 && <Output lines={stop.printed} />}
      </div>
      <HeapPicture heap={stop.heap} hierarchy={hierarchy} />
    </div>
  );
}

/** The lookup that led to the code that is running, if that is a member's. */
function innermostCallOf({ calls, title }: Stop, hierarchy: Hierarchy): DispatchStep | undefined {
  const steps = dispatchSteps(calls, hierarchy, { showsPlumbing: true }).filter(({ isReturn }) =>
    !isReturn
  );
  return steps.at(-1)?.call.member.replace(".set ", ".") === title ? steps.at(-1) : undefined;
}

function sentenceAt({ kind, title, error }: Stop, call: DispatchStep | undefined): string {
  const result = call?.call.result;
  switch (kind) {
    case "call":
      return call ? sentenceFor(call) : `${nameOf(title)} begins.`;
    case "statement":
      return title
        ? `In ${nameOf(title)}, the marked line runs next.`
        : "The marked line runs next.";
    case "return":
      return `${nameOf(title)} ${result ? `returns \`${result.text}\`` : "ends"}.`;
    case "throw":
      return `It fails here: ${error}`;
    case "end":
      return "The program has ended.";
  }
}

function nameOf(title: string): string {
  return title.includes(" ") ? title : `\`${title}\``;
}

function stretchOfLine(text: string, line: number): Stretch {
  const start = text.split("\n", line - 1).reduce((total, { length }) => total + length + 1, 0);
  return { start, end: start + 1 };
}
