import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { pathsOf } from "../../../authoring/course_files.ts";
import { numberedTitle } from "../../../course/lesson.ts";
import { slugOf, stemOf } from "../../../course/reading/names.ts";
import { safeName } from "../../../formats/project/folder.ts";
import { zipOf } from "../../../formats/project/zip.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { download } from "../../shell/files.ts";
import { complain } from "../../shell/notices.tsx";
import type { StoredProject } from "../projects/store/stored_project.ts";
import type { FileCheck } from "./checking.ts";
import { checkChosen, contentsFor } from "./hand_out.ts";
import { oneFileWith } from "./one_file.ts";
import { OURS } from "./ours.ts";

interface HandOutDialogProps {
  readonly course: StoredProject;
  readonly onOpenLine: (path: string, line: number) => void;
  readonly onClose: () => void;
}

type Offer = readonly [key: string, title: string];

/** Chooses what the class gets, checks all of it, and writes the class's file and the teacher's. */
export function HandOutDialog({ course, onOpenLine, onClose }: HandOutDialogProps): JSX.Element {
  const { files, name } = course;
  const mine = [...pathsOf("lesson", files), ...pathsOf("assignment", files)]
    .map((path): Offer => [slugOf(path), stemOf(path)]);
  const ours = [
    ...OURS.lessons.map((lesson): Offer => [lesson.slug, numberedTitle(lesson)]),
    ...OURS.assignments.map(({ id, title }): Offer => [id, title]),
  ];
  const [choice, setChoice] = useState(() => new Set([...mine, ...ours].map(([key]) => key)));
  const [progress, setProgress] = useState<readonly [done: number, total: number]>();
  const [checks, setChecks] = useState<readonly FileCheck[]>();
  const stopper = useMemo(() => new AbortController(), []);
  useEffect(() => () => stopper.abort(), []);
  useEffect(() => setChecks(undefined), [files, choice]);
  const choose = (offers: readonly Offer[], isChosen: boolean): void => {
    const keys = new Set(offers.map(([key]) => key));
    setChoice(isChosen ? choice.union(keys) : choice.difference(keys));
  };
  const write = async (reader: "class" | "teacher", asZip = false): Promise<void> => {
    setProgress([0, 1]);
    const checked = checks ??
      await checkChosen(files, choice, (...counts) => setProgress(counts), stopper.signal);
    setChecks(checked);
    if (checked.some(({ mistakes }) => mistakes.length > 0)) return;
    const page = await oneFileWith(contentsFor(reader, checked, choice), {});
    const stem = safeName(reader === "class" ? name : `${name} for the teacher only`);
    if (asZip) download(`${stem} site.zip`, await zipOf({ "index.html": page }), "application/zip");
    else download(`${stem}.html`, page, "text/html");
  };
  const action = (label: string, ...order: Parameters<typeof write>): JSX.Element => (
    <button
      type="button"
      class={order.length === 1 && order[0] === "class" ? "primary" : ""}
      disabled={progress !== undefined}
      onClick={() =>
        write(...order).catch((error) => stopper.signal.aborted || complain(error)).finally(() =>
          setProgress(undefined)
        )}
    >
      {label}
    </button>
  );
  const list = (heading: string, offers: readonly Offer[]): JSX.Element => (
    <fieldset disabled={progress !== undefined}>
      <legend>
        <label class="row">
          <input
            type="checkbox"
            checked={offers.every(([key]) =>
              choice.has(key)
            )}
            onChange={(event) => choose(offers, event.currentTarget.checked)}
          />
          <b>{heading}</b>
        </label>
      </legend>
      {offers.map((offer) => (
        <label key={offer[0]} class="row">
          <input
            type="checkbox"
            checked={choice.has(offer[0])}
            onChange={(event) => choose([offer], event.currentTarget.checked)}
          />
          {offer[1]}
        </label>
      ))}
    </fieldset>
  );
  const findings = (kind: "mistakes" | "warnings", style: string, words: string): JSX.Element => {
    const lines =
      checks?.flatMap(({ path, [kind]: found }) =>
        found.map(({ line, message }, at) => (
          <p key={`${path} ${at}`} class="failure-line">
            <button type="button" class="link" onClick={() => onOpenLine(path, line)}>
              {path}, line {line}:
            </button>{" "}
            {message}
          </p>
        ))
      ) ?? [];
    return <>{lines.length > 0 && <div class={style} role="alert">{words}{lines}</div>}</>;
  };
  return (
    <Dialog title="Hand it out" onClose={onClose}>
      <div class="stack hand-out">
        <div class="hand-out-lists">{list("Yours", mine)}{list("Heirloom's", ours)}</div>
        <p class="faint">
          An exercise goes with its lesson. The class's file holds no solution, hidden check or
          note. Your own copy has your notes and hidden checks, so keep it to yourself.
        </p>
        {progress && <progress value={progress[0]} max={progress[1]} aria-label="Checked so far" />}
        {findings("mistakes", "warning", "Nothing was downloaded, because of these mistakes.")}
        {findings("warnings", "caution", "Look at these lines before your class gets the file.")}
        <div class="row">
          {action("The class's file", "class")}
          {action("The same as a zip for a site", "class", true)}
          {action("Your own copy", "teacher")}
        </div>
      </div>
    </Dialog>
  );
}
