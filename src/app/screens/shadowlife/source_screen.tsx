import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { MAX_FIXTURES_SHOWN } from "../../../worlds/shadowlife/shadow_life.ts";
import { notify } from "../../shell/notices.tsx";
import { Problem } from "../../shell/problem.tsx";
import { navigate, type ScreenProps } from "../../shell/route.ts";
import { useKeys } from "../../shell/use_keys.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import { EditButton } from "./edit_button.tsx";
import { EDITOR_LIMIT, MAX_EDITED_ROWS } from "./editor/board.ts";
import { EXAMPLES } from "./examples.ts";
import { Library } from "./library.tsx";
import { lifeLink } from "./links.ts";
import { RunView } from "./run_view.tsx";
import { Sharing } from "./sharing.tsx";
import { drafts } from "./collection.ts";
import { type Source, sourceIn } from "./source.ts";

/** A world that is not the user's own. Editing it makes a draft. */
export function SourceScreen({ route: { query } }: ScreenProps): JSX.Element | null {
  const loaded = useLoaded(() => sourceIn(query).catch((error: Error) => error), String(query));
  // The last world stays up while the next one loads, so that the picker keeps the keyboard.
  const shown = useRef<Source>(null);
  const source = shown.current = loaded instanceof Error ? null : loaded ?? shown.current;
  useKeys({ e: () => source && editCopyOf(source) });
  if (loaded instanceof Error) {
    return (
      <Problem title="This world could not be opened" back="shadowlife">{loaded.message}</Problem>
    );
  }
  if (source === null) return null;
  const { name, story, rows, command } = source;
  const example = query.size === 0 ? EXAMPLES[0].id : query.get("example") ?? undefined;
  const side = (
    <>
      <Library current={lifeLink({ example })} />
      <section class="card stack">
        <h2 class="life-name">{name}</h2>
        {story && <p>{story}</p>}
        {rows.length > MAX_FIXTURES_SHOWN && (
          <p class="faint">A world this large runs in full, but only its first actors are drawn.</p>
        )}
        <div class="row">
          <EditButton onClick={() => editCopyOf(source)} />
          <Sharing name={name} rows={rows} />
        </div>
      </section>
    </>
  );
  return <RunView rows={rows} side={side} command={command} playsAtOnce={command !== undefined} />;
}

function editCopyOf({ name, rows }: Source): void {
  if (rows.length > MAX_EDITED_ROWS) return notify(`${EDITOR_LIMIT} This world has more.`);
  navigate(lifeLink({ draft: drafts.add(`${name} (copy)`, rows), edit: 1 }));
}
