import { MATERIAL } from "built:material";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FOLDERS, kindOf, type MaterialKind, pathsOf } from "../../../authoring/course_files.ts";
import { slugOf } from "../../../course/reading/names.ts";
import type { ProjectFiles } from "../../../formats/project/files.ts";
import { untakenName } from "../../../formats/untaken_name.ts";
import { AnswerForm } from "../../shell/answer_form.tsx";
import { Dialog } from "../../shell/dialog.tsx";
import { type ExerciseAnswers, exerciseFrom } from "./exercise_form.ts";
import { OURS } from "./ours.ts";
import { NEW_FILES } from "./templates.ts";

const FORM = "a form";
/** Our own lessons end before this, so a teacher's come after them. */
const FIRST_NUMBER = 20;
const MAX_STEM_CHARACTERS = 60;
const TITLE_LINE = /^# (.*)/;

interface NewFileDialogProps {
  readonly kind: MaterialKind;
  readonly files: ProjectFiles;
  readonly onCreate: (path: string, text: string) => void;
  readonly onClose: () => void;
}

/** Starts a lesson, an exercise or an assignment: from an example, from one of ours or from a form. */
export function NewFileDialog({ kind, files, onCreate, onClose }: NewFileDialogProps): JSX.Element {
  const [start, setStart] = useState(kind === "exercise" ? FORM : "");
  const submit = async (answers: Readonly<Record<string, string>>): Promise<void> => {
    const { title } = answers;
    const text = start === FORM
      ? await exerciseFrom(answers as ExerciseAnswers)
      : MATERIAL[start]?.replace(TITLE_LINE, () => `# ${title}`) ?? NEW_FILES[kind](title);
    onCreate(freePathFor(kind, title, files), text);
    onClose();
  };
  return (
    <Dialog title={`A new ${kind}`} onClose={onClose}>
      <div class="new-material">
        <AnswerForm action="Create" onSubmit={submit}>
          <label>
            Its title<input name="title" required autofocus />
          </label>
          <label>
            Start from
            <select
              name="start"
              value={start}
              onChange={(event) => setStart(event.currentTarget.value)}
            >
              {kind === "exercise" && <option value={FORM}>A form</option>}
              <option value="">A small example</option>
              {Object.keys(MATERIAL).filter((path) => kindOf(path) === kind).map((path) => (
                <option key={path} value={path}>
                  A copy of “{TITLE_LINE.exec(MATERIAL[path])?.[1].replace(/[`★]/g, "").trim()}”
                </option>
              ))}
            </select>
          </label>
          {start === FORM && <ExerciseFields files={files} />}
        </AnswerForm>
      </div>
    </Dialog>
  );
}

function ExerciseFields({ files }: { files: ProjectFiles }): JSX.Element {
  const slugs = [...pathsOf("lesson", files).map(slugOf), ...OURS.lessons.map(({ slug }) => slug)];
  const code = (name: string, label: string, rows: number, placeholder = ""): JSX.Element => (
    <label>
      {label}
      <textarea
        {...{ name, rows, placeholder }}
        class="typed-code"
        spellcheck={false}
        required={name !== "hidden" && name !== "starter"}
      />
    </label>
  );
  return (
    <>
      <label>
        The task<textarea name="task" rows={2} required />
      </label>
      <label>
        It follows the lesson
        <select name="lesson">
          <option value="">None</option>
          {slugs.map((slug) => <option key={slug}>{slug}</option>)}
        </select>
      </label>
      {code("starter", "The code that students start from", 5)}
      {code("solution", "Your solution", 5)}
      {code("examples", "Example calls, one a line", 2, "new Dog().speak()")}
      {code("hidden", "More calls, which only you will see", 2)}
      <p class="faint">
        Your solution is run to find what each call should give. A line may have statements first,
        as in <code>const a = new Account(); a.deposit(5); a.balance</code>.
      </p>
    </>
  );
}

/** A lesson's name begins with the next free number. An ID has only plain letters, digits and hyphens. */
function freePathFor(kind: MaterialKind, title: string, files: ProjectFiles): string {
  const slug = slugOf(title.replaceAll(/[\\/]/g, " ")).slice(0, MAX_STEM_CHARACTERS);
  const words =
    (kind === "lesson" ? slug : slug.normalize("NFD").replace(/[^a-z0-9-]/g, "")).replace(
      /^-+|-+$/g,
      "",
    ) || kind;
  const numbers = pathsOf("lesson", files).map((path) => parseInt(path) + 1 || 0);
  const stem = kind === "lesson" ? `${Math.max(FIRST_NUMBER, ...numbers)}-${words}` : words;
  const taken = [
    ...Object.keys(files).map((path) => slugOf(path)),
    ...[...OURS.exercises, ...OURS.assignments].map(({ id }) => id),
  ];
  const free = untakenName(stem, (it) => taken.includes(it), (number) => `${stem}-${number}`);
  return `${FOLDERS[kind]}${free}.md`;
}
