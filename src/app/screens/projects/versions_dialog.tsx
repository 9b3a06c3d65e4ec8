import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { textIn } from "../../../formats/project/texts.ts";
import { CodeView } from "../../code/code_view.tsx";
import { Dialog } from "../../shell/dialog.tsx";
import { complain, notify } from "../../shell/notices.tsx";
import type { StoredProject } from "./store/stored_project.ts";
import { type EarlierVersion, isVersioned } from "./store/versions.ts";

const TIME_STYLE: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "medium" };

interface VersionsDialogProps {
  readonly project: StoredProject;
  readonly onClose: () => void;
}

/** A project's earlier versions, each with the files in which it differs from now. */
export function VersionsDialog({ project, onClose }: VersionsDialogProps): JSX.Element {
  const versions = useMemo(() => project.versions.all, [project.files]);
  const [seen, setSeen] = useState<{ time: number; path: string }>();
  const bringBack = (change: () => () => void, what: string): void => {
    onClose();
    try {
      notify(`${what} is as it was. What was here is kept as a version too.`, { undo: change() });
    } catch (error) {
      complain(error as Error);
    }
  };
  const rowFor = (version: EarlierVersion): JSX.Element => {
    const { time, label, files } = version;
    const thenAt = (path: string): string | undefined =>
      Object.hasOwn(files, path) ? textIn(files[path]) : undefined;
    const differing = Object.entries({ ...project.files, ...files }).filter((file) =>
      isVersioned(...file)
    ).map(([path]) => path)
      .filter((path) => thenAt(path) !== project.textAt(path)).sort();
    const path = seen?.time === time ? seen.path : undefined;
    const restoreFile = (): () => void =>
      project.change({ [path!]: files[path!] }, "Before going back");
    return (
      <li key={time} class="stack">
        <div class="row">
          <span class="grow">
            <b>{label}</b>{" "}
            <time class="faint">{new Date(time).toLocaleString(undefined, TIME_STYLE)}</time>
          </span>
          <button
            type="button"
            disabled={differing.length === 0}
            onClick={() => bringBack(() => project.goBackTo(version), "The project")}
          >
            Go back to this
          </button>
        </div>
        <div class="row faint">
          {differing.length === 0 ? "The same as now." : "Differs in"}
          {differing.map((it) => (
            <button
              key={it}
              type="button"
              class="quiet"
              aria-pressed={it === path}
              onClick={() => setSeen(it === path ? undefined : { time, path: it })}
            >
              <code>{it}</code>
            </button>
          ))}
        </div>
        {path && (thenAt(path) === undefined ? <p>{path} was not there yet.</p> : (
          <>
            <CodeView code={thenAt(path)!} label={`${path} as it was`} numbered />
            <button type="button" onClick={() => bringBack(restoreFile, path)}>
              Bring back only this file
            </button>
          </>
        ))}
      </li>
    );
  };
  return (
    <Dialog title="Earlier versions" onClose={onClose}>
      <p class="faint">
        Code and text are kept at each Run, before each big change, and every few minutes as you
        type.
      </p>
      <ul class="project-rows versions">{versions.map(rowFor)}</ul>
    </Dialog>
  );
}
