import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { applyEdits } from "../../../../compiler/code.ts";
import { InputError } from "../../../../core/input_error.ts";
import { CodeView } from "../../../code/code_view.tsx";
import { adviser } from "../../../code/page_adviser.ts";
import { Dialog } from "../../../shell/dialog.tsx";
import { complain, notify } from "../../../shell/notices.tsx";
import type { StoredProject } from "../store/stored_project.ts";

const TEST_FILE = "bench_test.ts";

interface KeepDialogProps {
  readonly project: StoredProject;
  /** The test's code, if it had this name. */
  readonly testCalled: (name: string) => string;
  readonly onKept: (path: string) => void;
  readonly onClose: () => void;
}

/** Shows the test that the bench's lines make, and adds it to the project. */
export function KeepDialog({ project, testCalled, onKept, onClose }: KeepDialogProps): JSX.Element {
  const [name, setName] = useState("");
  const test = testCalled(name.trim());
  const submit = (event: Event): void => {
    event.preventDefault();
    addTest(project, test).then(() => onKept(TEST_FILE), complain).finally(onClose);
  };
  return (
    <Dialog title="Keep as a test" onClose={onClose}>
      <form class="stack argument-form" onSubmit={submit}>
        <label>
          What does this test show?
          <input
            required
            autofocus
            pattern=".*\S.*"
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <CodeView code={test} label="The test" />
        <p class="faint">
          The test expects what happened on the bench. Check that those values are the right ones.
        </p>
        <button type="submit" class="primary">Add it to {TEST_FILE}</button>
      </form>
    </Dialog>
  );
}

async function addTest(project: StoredProject, test: string): Promise<void> {
  const { source } = project;
  const earlier = source.files[TEST_FILE];
  const added = {
    ...source.files,
    [TEST_FILE]: earlier ? `${earlier.trimEnd()}\n\n${test}` : test,
  };
  const files = applyEdits(added, await adviser.ask("missingImports", { files: added }));
  if (source !== project.source) throw new InputError("The code has changed. Try again.");
  const changes = Object.entries(files).filter(([path, text]) => text !== source.files[path]);
  const undo = project.change(Object.fromEntries(changes), "Before keeping a test");
  notify(`The test is in ${TEST_FILE}. Press Run to run it.`, { undo });
}
