import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Compilation } from "../../../compiler/advice/remark.ts";
import type { Exercise, Verdict } from "../../../course/exercise.ts";
import { TEXTBOOK } from "../../code/textbook.ts";
import { RichText } from "../../prose/rich_text.tsx";
import { TermDialog } from "../../prose/term_dialog.tsx";
import { linkTo } from "../../shell/route.ts";
import { CodeFiles } from "../code_files.tsx";
import { draftFor } from "../draft.ts";
import { Editor } from "../editor/editor.tsx";
import { withOnly } from "../playground.ts";
import { ResetButton } from "../reset_button.tsx";
import { Testbed } from "../testbed.tsx";
import { useTake } from "../use_take.ts";
import { noteAttempt } from "./attempts.ts";
import { CheckList } from "./check_list.tsx";
import { Hints } from "./hints.tsx";
import { marker } from "./page_marker.ts";

/** An exercise's task and checks, then its editor and scene, for a lesson's grid. */
export function ExerciseView({ exercise }: { exercise: Exercise }): JSX.Element {
  const { id, title, taskHtml, checks, scene } = exercise;
  const draft = useMemo(() => draftFor(exercise), []);
  const [take, play] = useTake(draft.isTouched ? undefined : draft.source);
  const [verdict, setVerdict] = useState<Verdict>();
  const [checking, setChecking] = useState<Compilation>();
  const results = useRef<HTMLDivElement>(null);
  const spec = useMemo(() => {
    const { program, placeable = [] } = take.compiled ?? {};
    const isAvailable = (kind: string): boolean =>
      placeable.includes(kind) || TEXTBOOK.classNamed(kind) !== undefined;
    return { ...withOnly(scene.spec, isAvailable), program };
  }, [take]);
  useEffect(() => {
    if (checking === undefined) return;
    let isLatest = true;
    void marker.markCompilation(exercise, checking).then((found) => {
      if (found.passed) noteAttempt(id, { hasPassed: true });
      if (!isLatest) return;
      setVerdict(found);
      setChecking(undefined);
    });
    return () => void (isLatest = false);
  }, [checking]);
  useEffect(() => verdict && results.current?.scrollIntoView({ block: "nearest" }), [verdict]);
  const run = (compilation: Compilation): void => {
    play(compilation.compiled);
    setChecking(compilation);
  };
  return (
    <>
      <article class="lesson-text exercise-text" tabIndex={0} aria-label="The exercise">
        <h2>
          <span class="tag">Exercise</span> {title}
        </h2>
        <RichText html={taskHtml} />
        <div ref={results}>
          <CheckList checks={checks} verdict={verdict} isChecking={checking !== undefined} />
        </div>
        <Hints exercise={exercise} />
      </article>
      <div class="exercise-bench" data-world={spec.world}>
        <Editor draft={draft} onRun={run}>
          <ResetButton draft={draft} />
          <CodeFiles draft={draft} name={id} onOpen={(source) => draft.replace(source)} />
        </Editor>
        <Testbed
          spec={spec}
          ticks={take.plays ? scene.run || Infinity : 0}
          speed={scene.speed}
          isBare={!scene.controls}
        />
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
