import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { foldersOf } from "../../../../formats/project/limits.ts";
import { Icon } from "../../../shell/icon.tsx";
import { IconButton } from "../../../shell/icon_button.tsx";
import { NameDialog } from "../../../shell/name_dialog.tsx";
import { complain } from "../../../shell/notices.tsx";
import type { Buffers } from "../../../editor/buffers.ts";
import { chooseFiles } from "../transfer.ts";
import type { FileActions } from "./file_actions.ts";
import { ErrorMark, nameIn } from "./file_tabs.tsx";

const FOLDER_HELP = "A slash puts it in a folder, as in animals/cat.ts.";

interface FileTreeProps {
  readonly paths: readonly string[];
  readonly buffers: Buffers;
  /** Left out where the files cannot be changed. */
  readonly actions?: FileActions;
}

/** A project's files and folders. The buttons above act on whichever was chosen last. */
export function FileTree({ paths, buffers, actions }: FileTreeProps): JSX.Element {
  const [closed, setClosed] = useState<readonly string[]>([]);
  const [picked, setPicked] = useState<{ folder: string; over: string }>();
  const [asked, setAsked] = useState<"create" | "move">();
  const folders = new Set(paths.flatMap(foldersOf));
  const folder = picked?.over === buffers.path && folders.has(picked.folder)
    ? picked.folder
    : undefined;
  const chosen = folder ?? paths.find((path) => path === buffers.path);
  const rows = [...folders, ...paths].sort(byPlace(folders))
    .filter((path) => !foldersOf(path).some((above) => closed.includes(above)));
  const choose = (path: string): void => {
    setPicked(folders.has(path) ? { folder: path, over: buffers.path } : undefined);
    if (!folders.has(path)) return buffers.open(path);
    setClosed(closed.includes(path) ? closed.filter((it) => it !== path) : [...closed, path]);
  };
  const home = folder ?? foldersOf(buffers.path).at(-1);
  return (
    <nav class="file-tree" aria-label="Files">
      {actions && (
        <div class="row">
          <IconButton icon="plus" label="New file" onClick={() => setAsked("create")} />
          <IconButton
            icon="open"
            label="Add pictures or other files"
            onClick={() => chooseFiles({}).then((found) => actions.add(found)).catch(complain)}
          />
          <IconButton
            icon="pencil"
            label={`Rename or move ${chosen ?? ""}`}
            disabled={!chosen}
            onClick={() => setAsked("move")}
          />
          <IconButton
            icon="bin"
            label={`Delete ${chosen ?? ""}`}
            disabled={!chosen}
            onClick={() => actions.remove(chosen!)}
          />
        </div>
      )}
      <ul>
        {rows.map((path) => (
          <li key={path}>
            <button
              type="button"
              class="quiet"
              style={{ "--depth": foldersOf(path).length }}
              title={path}
              aria-current={path === chosen}
              aria-expanded={folders.has(path) ? !closed.includes(path) : undefined}
              onClick={() => choose(path)}
            >
              {folders.has(path) && <Icon name="right" />}
              <span>{nameIn(path)}</span>
              <ErrorMark path={path} buffers={buffers} />
            </button>
          </li>
        ))}
      </ul>
      {asked === "create" && (
        <NameDialog
          title="A new file"
          label="Its name"
          initial={home ? `${home}/.ts` : ".ts"}
          help={`${FOLDER_HELP} A name like cat_test.ts makes a file of tests.`}
          action="Create"
          onSubmit={(path) => actions!.create(path)}
          onClose={() => setAsked(undefined)}
        />
      )}
      {asked === "move" && chosen && (
        <NameDialog
          title={`Rename or move ${chosen}`}
          label="Its new name"
          initial={chosen}
          help={`${FOLDER_HELP} Imports are kept right.`}
          action="Rename"
          onSubmit={(path) => actions!.move(chosen, path)}
          onClose={() => setAsked(undefined)}
        />
      )}
    </nav>
  );
}

/** Each folder comes just before what is in it, and before the files beside it. */
function byPlace(folders: ReadonlySet<string>): (a: string, b: string) => number {
  const keyOf = (path: string): string =>
    [...foldersOf(path), path].map((it) => (folders.has(it) ? "0" : "1") + nameIn(it))
      .join("\0").toLowerCase();
  return (a, b) => keyOf(a) < keyOf(b) ? -1 : 1;
}
