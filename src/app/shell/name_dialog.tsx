import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { AnswerForm } from "./answer_form.tsx";
import { Dialog } from "./dialog.tsx";

interface NameDialogProps {
  readonly title: string;
  readonly label: string;
  readonly initial: string;
  readonly action: string;
  readonly help?: string;
  /** What it throws is shown, and the dialog then stays open. */
  readonly onSubmit: (name: string) => void | Promise<void>;
  readonly onClose: () => void;
}

/** Asks for one name. */
export function NameDialog(props: NameDialogProps): JSX.Element {
  const { title, label, initial, action, help, onSubmit, onClose } = props;
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    box.current!.focus();
    // Typing then replaces the name, and leaves its folder and its ending.
    box.current!.setSelectionRange(initial.lastIndexOf("/") + 1, initial.search(/(\.\w+)?$/));
  }, []);
  const submit = async ({ name }: Readonly<Record<string, string>>): Promise<void> => {
    await onSubmit(name);
    onClose();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <AnswerForm action={action} onSubmit={submit}>
        <label>
          {label}
          <input ref={box} name="name" defaultValue={initial} spellcheck={false} required />
        </label>
        {help && <p class="faint">{help}</p>}
      </AnswerForm>
    </Dialog>
  );
}
