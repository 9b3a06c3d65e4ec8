import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../shell/icon.tsx";
import { IconButton } from "../../shell/icon_button.tsx";
import type { ProgramRun } from "./program_run.ts";

/** A program that ends sooner than this never shows Stop, which would only flicker. */
const PATIENCE_MILLISECONDS = 400;

/** Stop while a program runs, and a field for the answer when it asks something. */
export function RunControls({ run }: { run: ProgramRun }): JSX.Element | null {
  const { state, reply: { question }, tape: { answers } } = run;
  const [isSlow, setSlow] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    setSlow(false);
    const timer = setTimeout(() => setSlow(true), PATIENCE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [run, state]);
  useLayoutEffect(() => {
    if (field.current === null) return;
    field.current.value = question?.suggestion ?? "";
    if (run.takesKeyboard) field.current.focus();
  }, [question]);
  const takeBack = answers.length > 0 && (
    <IconButton
      icon="undo"
      label="Take back the last answer"
      onClick={() => run.takeBackAnswer()}
    />
  );
  if (state === "stopped") return <p class="caution" role="status">You stopped the program.</p>;
  if (state === "running") {
    return !isSlow ? null : (
      <p class="row">
        <span class="grow faint" role="status">The program is still running.</span>
        <button type="button" onClick={() => run.stop()}>
          <Icon name="stop" />Stop
        </button>
      </p>
    );
  }
  if (question === undefined) {
    return takeBack
      ? (
        <p class="row">
          <span class="grow faint">The program has ended.</span>
          {takeBack}
        </p>
      )
      : null;
  }
  const submit = (event: Event): void => {
    event.preventDefault();
    run.answer(field.current!.value);
  };
  return (
    <form class="row program-question" onSubmit={submit}>
      <label class="row grow">
        {question.text}
        <input ref={field} class="grow" autocomplete="off" autocapitalize="off" />
      </label>
      <button type="submit" class="primary">Enter</button>
      {takeBack}
    </form>
  );
}
