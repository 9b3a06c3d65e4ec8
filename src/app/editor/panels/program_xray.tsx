import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { lineWords } from "../../../compiler/advice/diagnostic.ts";
import { GUEST_FOLDER, sourceOf } from "../../../compiler/code.ts";
import { withCommas } from "../../../core/with_commas.ts";
import type { Stop } from "../../../runs/messages.ts";
import { type DispatchStep, dispatchSteps } from "../../../xray/dispatch.ts";
import type { Hierarchy } from "../../../xray/hierarchy.ts";
import { sentenceFor } from "../../../xray/sentence.ts";
import type { GuestProgram } from "../../../xray/source_index.ts";
import { type Itinerary, MAX_DEPTH, MAX_STEPS } from "../../../xray/stepper.ts";
import { breakpointsOf } from "../../code/breakpoints.ts";
import { CodeView, type Stretch } from "../../code/code_view.tsx";
import { adviser } from "../../code/page_adviser.ts";
import { TEXTBOOK } from "../../code/textbook.ts";
import { MarkedWords } from "../../shell/marked_words.tsx";
import { useLoaded } from "../../shell/use_loaded.ts";
import { useRoom } from "../../shell/use_room.ts";
import { Ladder } from "../../xray/ladder.tsx";
import { FailureLine } from "./failure_line.tsx";
import { HeapPicture } from "./heap_picture.tsx";
import { Output } from "./output.tsx";
import { CallPicker, StepControls } from "./step_controls.tsx";
import { type Opening, StepThrough, type Subject } from "./step_through.ts";

const CUTS: Readonly<Record<NonNullable<Itinerary["cut"]>, string>> = {
  "too long": `The X-ray ends here, after ${withCommas(MAX_STEPS)} steps.`,
  "too deep": `The X-ray ends here, with ${MAX_DEPTH} calls under way. Do they repeat without end?`,
};

interface ProgramXrayProps {
  readonly program: GuestProgram;
  readonly subject: Subject;
  readonly opensAt?: Opening;
  /** What Continue does after the last breakpoint. */
  readonly onRunOn?: () => void;
}

const withSteps = new WeakMap<GuestProgram, Promise<GuestProgram>>();

/** The debugger: the steps and calls of a learner's code, forwards and back, and its objects. */
export function ProgramXray(props: ProgramXrayProps): JSX.Element {
  const stepped = useLoaded(() => compileWithSteps(props.program), props.program);
  useRoom(true);
  return stepped ? <Steps {...props} stepped={stepped} /> : <p class="faint">Getting ready…</p>;
}

function compileWithSteps(program: GuestProgram): Promise<GuestProgram> {
  const { scriptWithSteps: script } = program;
  if (script !== undefined) return Promise.resolve({ ...program, script });
  if (!withSteps.has(program)) {
    withSteps.set(program, adviser.ask("compileWithSteps", sourceOf(program)));
  }
  return withSteps.get(program)!;
}

function Steps(props: ProgramXrayProps & { readonly stepped: GuestProgram }): JSX.Element {
  const { program, stepped, subject, opensAt = "start", onRunOn } = props;
  const walk = useMemo(() => new StepThrough(stepped, TEXTBOOK.with(stepped.index)), [stepped]);
  const breakpoints = breakpointsOf(program);
  const past = subject.type === "program" ? subject.tape?.answers.length : subject;
  useLayoutEffect(() => () => walk.close(), [walk]);
  useLayoutEffect(() => void walk.survey(subject, breakpoints, opensAt), [walk, past, breakpoints]);
  const { itinerary, stop, failure, hierarchy } = walk;
  if (failure) return <FailureLine failure={failure} />;
  if (itinerary?.steps === 0 || stop?.file === "" && itinerary?.steps === 1) {
    return <p class="faint">There are no statements to step through.</p>;
  }
  if (!itinerary || !stop) return <p class="faint">Getting ready…</p>;
  const call = innermostCallOf(stop, hierarchy);
  const text = hierarchy.fileText(GUEST_FOLDER + stop.file);
  const isCutHere = itinerary.cut !== undefined && stop.step === itinerary.steps - 1;
  const isOver = stop.kind === "end" && !walk.isAsking;
  const ending = walk.isAsking
    ? "The program waits here for an answer."
    : subject.type === "moment"
    ? "None of your code is left to run in this tick."
    : "The program has ended.";
  return (
    <div class="steps">
      <StepControls {...{ walk, onRunOn }} />
      <p class="steps-sentence" data-kind={stop.kind} aria-live="polite">
        <MarkedWords text={isCutHere ? CUTS[itinerary.cut!] : sentenceAt(stop, call) ?? ending} />
      </p>
      <div class="steps-source">
        <h3>{isOver ? "The end" : lineWords(stop.file, stop.line)}</h3>
        <CodeView
          code={text}
          running={isOver ? undefined : stretchOfLine(text, stop.line)}
          label="The code that runs"
          numbered
        />
      </div>
      <div class="steps-calls">
        {call && call.rungs.length > 1 && <Ladder key={call.call.member} step={call} />}
        {itinerary.calls.length > 0 && <CallPicker walk={walk} />}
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

function sentenceAt(
  { kind, title, error }: Stop,
  call: DispatchStep | undefined,
): string | undefined {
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
  }
}

function nameOf(title: string): string {
  return title.includes(" ") ? title : `\`${title}\``;
}

function stretchOfLine(text: string, line: number): Stretch {
  const start = text.split("\n", line - 1).reduce((total, { length }) => total + length + 1, 0);
  return { start, end: start + 1 };
}
