import type { JSX } from "preact";
import { type Row, shadowLifeRecipe } from "../../../worlds/shadowlife/mod.ts";
import { IconButton } from "../../shell/icon_button.tsx";
import { notify } from "../../shell/notices.tsx";
import { Problem } from "../../shell/problem.tsx";
import { navigate, type ScreenProps } from "../../shell/route.ts";
import { useKeys } from "../../shell/use_keys.ts";
import { EditButton } from "./edit_button.tsx";
import { WALKER_KINDS } from "./editor/board.ts";
import { EditorView } from "./editor/editor_view.tsx";
import { requireSoundFile } from "./editor/file_text.tsx";
import { Library, UNNAMED } from "./library.tsx";
import { lifeLink } from "./links.ts";
import { RunView } from "./run_view.tsx";
import { Sharing } from "./sharing.tsx";
import { drafts } from "./collection.ts";

const MAX_NAME_LENGTH = 80;
const NOTHING_GIVEN: readonly Row[] = [];
/** Every class, the walkers first. */
const PALETTE = [...new Set([...WALKER_KINDS, ...shadowLifeRecipe.kinds.map(({ name }) => name)])];

/** One of the user's own worlds, in the editor or running. */
export function DraftScreen({ route: { query } }: ScreenProps): JSX.Element {
  const draft = query.get("draft")!;
  const edit = (): void => navigate(lifeLink({ draft, edit: 1 }));
  useKeys({ e: edit });
  const name = drafts.find(draft)?.name;
  if (name === undefined) {
    return (
      <Problem title="That draft is not in this browser" back="shadowlife">
        Drafts stay where they were made. To send a world to someone, use its Link button.
      </Problem>
    );
  }
  const editor = drafts.editorFor(draft, PALETTE);
  const { rows } = editor.board;
  // A file with a mistake cannot run, so it opens where it can be mended.
  const isEditing = query.has("edit") || editor.mistake !== undefined;
  const shownName = name.trim() || UNNAMED;
  const remove = (): void => {
    const removed = drafts.find(draft)!;
    navigate(lifeLink({}), { replace: true });
    drafts.remove(draft);
    notify(`“${shownName}” is deleted. A copy is kept under My work.`, {
      undo(): void {
        drafts.amend(draft, removed);
        edit();
      },
    });
  };
  const side = (
    <>
      <Library current={lifeLink({ draft })} />
      <section class="card stack">
        <div class="row">
          <input
            class="grow"
            aria-label="Name"
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onInput={(event) => drafts.amend(draft, { name: event.currentTarget.value })}
          />
          <IconButton icon="bin" label="Delete this world" onClick={remove} />
        </div>
        <div class="row">
          {!isEditing && <EditButton onClick={edit} />}
          <Sharing name={shownName} rows={rows} isReady={() => requireSoundFile(editor)} />
        </div>
        <p class="faint">Every change is kept in this browser.</p>
      </section>
    </>
  );
  const run = (): void => navigate(lifeLink({ draft, run: 1 }));
  return isEditing
    ? <EditorView editor={editor} given={NOTHING_GIVEN} side={side} onRun={run} />
    : <RunView rows={rows} side={side} playsAtOnce={query.has("run")} />;
}
