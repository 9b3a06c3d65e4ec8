import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { changeEditorSettings, editorSettings } from "../../editor/settings.ts";
import { Divider } from "../../shell/divider.tsx";
import { MakesRoom } from "../../shell/use_room.ts";

const ROOM_FOR_FILES = "(min-width: 72rem)";
/** On a narrower screen the panes stand one under the other, so folding one makes no room. */
const SIDE_BY_SIDE = "(min-width: 56.01rem)";

/** The panes of a project that can be folded away: the one before the code, and the one after it. */
export interface Panes {
  readonly showsAside: boolean;
  readonly showsResults: boolean;
  setShowsAside(shows: boolean): void;
  setShowsResults(shows: boolean): void;
  /** An X-ray folds the aside while it is open, so that the code keeps its width. */
  makeRoom(isNeeded: boolean): void;
}

export function usePanes(hasBrief: boolean): Panes {
  const [wantsAside, setWantsAside] = useState(() =>
    hasBrief || matchMedia(ROOM_FOR_FILES).matches
  );
  const [isCrowded, setIsCrowded] = useState(false);
  const [showsResults, setShowsResults] = useState(true);
  const makeRoom = useMemo(() => {
    let askers = 0;
    return (isNeeded: boolean): void => {
      askers += isNeeded ? 1 : -1;
      setIsCrowded(askers > 0 && matchMedia(SIDE_BY_SIDE).matches);
    };
  }, []);
  const setShowsAside = (shows: boolean): void => {
    setWantsAside(shows);
    setIsCrowded(false);
  };
  return {
    showsAside: wantsAside && !isCrowded,
    showsResults,
    setShowsAside,
    setShowsResults,
    makeRoom,
  };
}

interface WorkspaceProps {
  readonly panes: Panes;
  readonly hasBrief: boolean;
  /** The files, and an assignment's brief. */
  readonly aside: ComponentChildren;
  readonly code: ComponentChildren;
  readonly results: ComponentChildren;
}

/** Three panes side by side. A folded pane is only hidden, so that it loses nothing. */
export function Workspace({ panes, hasBrief, aside, code, results }: WorkspaceProps): JSX.Element {
  const { showsAside, showsResults, makeRoom } = panes;
  const asideSetting = hasBrief ? "briefWidth" : "filesWidth";
  const { [asideSetting]: asideWidth, codeWidth } = editorSettings();
  return (
    <div
      class={`project ${hasBrief ? "is-guided" : ""}`}
      style={{ "--aside": `${asideWidth}rem`, "--code": `${codeWidth}rem` }}
    >
      <div class="project-aside" hidden={!showsAside}>{aside}</div>
      {showsAside && (
        <Divider
          label={hasBrief ? "The width of the brief" : "The width of the list of files"}
          width={asideWidth}
          least={hasBrief ? 14 : 8}
          most={40}
          onResize={(width) => changeEditorSettings({ [asideSetting]: width })}
        />
      )}
      <div class={`project-code ${showsResults ? "" : "is-alone"}`}>{code}</div>
      {showsResults && (
        <Divider
          label="The width of the code"
          width={codeWidth}
          least={20}
          most={80}
          onResize={(width) => changeEditorSettings({ codeWidth: width })}
        />
      )}
      <div class="project-results" hidden={!showsResults}>
        <MakesRoom.Provider value={makeRoom}>{results}</MakesRoom.Provider>
      </div>
    </div>
  );
}
