import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { MarkedWords } from "./marked_words.tsx";

interface AnswerFormProps {
  /** The word on its button. */
  readonly action: string;
  /** Is given the value of each named control. What it throws is shown in the form. */
  readonly onSubmit: (answers: Readonly<Record<string, string>>) => void | Promise<void>;
  readonly children: ComponentChildren;
}

/** A form whose answers can be refused, and then stay to be mended. */
export function AnswerForm({ action, onSubmit, children }: AnswerFormProps): JSX.Element {
  const [refusal, setRefusal] = useState<string>();
  const [isBusy, setIsBusy] = useState(false);
  const submit = async (form: HTMLFormElement): Promise<void> => {
    if (isBusy) return;
    setIsBusy(true);
    setRefusal(undefined);
    try {
      const answers = [...new FormData(form)].map(([name, value]) => [name, `${value}`.trim()]);
      await onSubmit(Object.fromEntries(answers));
    } catch (error) {
      setRefusal((error as Error).message);
    }
    setIsBusy(false);
  };
  return (
    <form
      class="stack answer-form"
      autocomplete="off"
      autocapitalize="off"
      aria-busy={isBusy}
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      {children}
      {refusal && (
        <p class="warning" role="alert">
          <MarkedWords text={refusal} />
        </p>
      )}
      <button type="submit" class="primary">{action}</button>
    </form>
  );
}
