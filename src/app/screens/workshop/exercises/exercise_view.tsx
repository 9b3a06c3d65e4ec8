import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Compilation } from "../../../../compiler/advice/diagnostic.ts";
import { type Code, WORKSHOP_FILE } from "../../../../compiler/code.ts";
import type { Exercise, Verdict } from "../../../../course/exercise.ts";
import { TEXTBOOK } from "../../../code/textbook.ts";
import { useAttemptReport } from "../../../live/student/use_attempt_report.ts";
import { RichText } from "../../../prose/rich_text.tsx";
import { TermDialog } from "../../../prose/term_dialog.tsx";
import { linkTo } from "../../../shell/route.ts";
import { CodeFiles } from "../code_files.tsx";
import { draftFor } from "../draft.ts";
import { Editor } from "../../../editor/editor.tsx";
import { specWith } from "../../../editor/panels/playground.ts";
import { ProgramView } from "../../../editor/panels/program_view.tsx";
import { ResetButton } from "../reset_button.tsx";
import type { ScratchPad } from "../scratch_pad.ts";
import { Testbed } from "../../../editor/panels/testbed.tsx";
import { useTake } from "../use_take.ts";
import { attemptAt } from "./attempts.ts";
import { CheckList } from "./check_list.tsx";
import { Hints } from "./hints.tsx";
import { marker } from "./page_marker.ts";
import { fileVerdict } from "./standing.ts";

interface ExerciseViewProps {
  readonly exercise: Exercise;
  /** With this, nothing that is saved shows or changes. */
  readonly presenterPad?: ScratchPad;
}

/** An exercise's task and checks, then its editor and scene, for a lesson's grid. */
export function ExerciseView({ exercise, presenterPad }: ExerciseViewProps): JSX.Element {
  const { id, title, taskHtml, checks, scene } = exercise;
  const saved = useMemo(() => draftFor(exercise), []);
  const draft = presenterPad?.standInFor(saved) ?? saved;
  const [take, play] = useTake(draft);
  const [checked, setChecked] = useState<{ readonly source: string; readonly verdict: Verdict }>();
  const [checking, setChecking] = useState<Promise<Verdict>>();
  const latest = useRef(checking);
  const verdict = checked?.verdict;
  const answer = presenterPad ? undefined : attemptAt(id).answer?.source;
  const results = useRef<HTMLDivElement>(null);
  const spec = useMemo(() => scene && specWith(scene.spec, take.compiled, TEXTBOOK), [take]);
  useAttemptReport(title, attemptAt(id).hintsSeen, verdict);
  useEffect(() => verdict && results.current?.scrollIntoView({ block: "nearest" }), [verdict]);
  const run = async (code: Code, compilation: Compilation): Promise<void> => {
    const source = code.files[WORKSHOP_FILE];
    play(code, compilation.compiled);
    const coming = latest.current = marker.markCompilation(exercise, compilation);
    setChecking(coming);
    if (!presenterPad) await fileVerdict(exercise, source, coming);
    const verdict = await coming;
    if (latest.current !== coming) return;
    setChecked({ source, verdict });
    setChecking(undefined);
  };
  return (
    <>
      <article class="lesson-text exercise-text" tabIndex={0} aria-label="The exercise">
        <h2>
          <span class="tag">Exercise</span> {title}
        </h2>
        <RichText html={taskHtml} />
        <div ref={results}>
          <CheckList
            checks={checks}
            verdict={verdict}
            isChecking={checking !== undefined}
            isStale={checked !== undefined && checked.source !== draft.text}
          />
        </div>
        {answer !== undefined && (answer !== draft.text || !checked) && (
          <p class="row caution kept-answer">
            {answer === draft.text ? "This code has passed, and is what you will hand in." : (
              <>
                <span class="grow">You will hand in your earlier answer, which passed.</span>
                <button
                  type="button"
                  onClick={() => draft.replace(answer, "opened")}
                >
                  Put it back
                </button>
              </>
            )}
          </p>
        )}
        <Hints exercise={exercise} isPresenting={presenterPad !== undefined} />
      </article>
      <div class="exercise-bench" data-world={spec?.world ?? "none"}>
        <Editor draft={draft} running={take.source} onRun={run}>
          <ResetButton draft={draft} />
          <CodeFiles draft={draft} name={id} onOpen={(source) => draft.replace(source, "opened")} />
        </Editor>
        {scene && spec
          ? (
            <Testbed
              spec={spec}
              ticks={take.plays ? scene.run || Infinity : 0}
              speed={scene.speed}
              isBare={!scene.controls}
            />
          )
          : take.compiled && (
            <ProgramView program={take.compiled.program} wasAskedFor={take.plays} />
          )}
      </div>
    </>
  );
}

/** An exercise outside any lesson. */
export function ExercisePage({ exercise }: { exercise: Exercise }): JSX.Element {
  return (
    <div class="lesson with-exercise">
      <header class="lesson-head">
        <h1>
          <a href={linkTo("workshop/exercises")}>All exercises</a>
        </h1>
      </header>
      <ExerciseView exercise={exercise} />
      <TermDialog />
    </div>
  );
}
