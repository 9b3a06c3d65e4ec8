import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Hierarchy } from "../../../../xray/hierarchy.ts";
import type { ClassInfo } from "../../../../xray/source_index.ts";
import {
  type Departure,
  departuresFrom,
  DESIGN_FILE,
  ownClassesOf,
  readDesign,
  writeDesign,
} from "../../../../xray/uml/design.ts";
import { TEXTBOOK } from "../../../code/textbook.ts";
import { MarkedWords } from "../../../shell/marked_words.tsx";
import { complain, notify } from "../../../shell/notices.tsx";
import type { OpenProject } from "../store/open_project.ts";
import type { StoredProject } from "../store/stored_project.ts";

/** The design that a project keeps, set beside its code. */
export interface Design {
  readonly hierarchy?: Hierarchy;
  readonly departures: readonly Departure[];
  readonly error?: string;
}

export function useDesign(project: OpenProject, code: Hierarchy | undefined): Design {
  const text = project.textAt(DESIGN_FILE);
  return useMemo(() => {
    if (text === undefined || code === undefined) return { departures: [] };
    try {
      const index = readDesign(text);
      const departures = departuresFrom(index.classes, ownClassesOf(code));
      return { hierarchy: TEXTBOOK.with(index), departures };
    } catch (error) {
      return { departures: [], error: (error as Error).message };
    }
  }, [text, code]);
}

interface DesignBarProps {
  readonly design: Design;
  readonly own: readonly ClassInfo[];
  /** Left out where nothing can be kept. */
  readonly project?: StoredProject;
  readonly showsDesign: boolean;
  readonly onShowDesign: (shows: boolean) => void;
  readonly onPick: (className: string) => void;
  readonly children: ComponentChildren;
}

/** Keeps the diagram as "my design", and lists where the code has left it. */
export function DesignBar(props: DesignBarProps): JSX.Element {
  const { design: { hierarchy, departures, error }, own, project, showsDesign } = props;
  const keep = (): void => {
    try {
      const undo = project!.change({ [DESIGN_FILE]: writeDesign(own) }, "Before keeping a design");
      notify(`Your design is kept in ${DESIGN_FILE}, which goes with the project.`, { undo });
    } catch (error) {
      complain(error as Error);
    }
  };
  const count = departures.length === 1 ? "one place" : `${departures.length} places`;
  return (
    <>
      {error && <p class="warning">{error}</p>}
      {hierarchy && (
        <div class="row">
          <span class="grow" role="status">
            {departures.length === 0
              ? "The code follows your design."
              : `The code has left your design in ${count}.`}
          </span>
          <button
            type="button"
            aria-pressed={showsDesign}
            onClick={() => props.onShowDesign(!showsDesign)}
          >
            Show my design
          </button>
        </div>
      )}
      {departures.length > 0 && (
        <ul class="departures" aria-label="Where the code has left the design">
          {departures.map(({ className, words }) => (
            <li key={words}>
              <button
                type="button"
                class="quiet"
                onClick={() => props.onPick(className)}
              >
                <span>
                  <MarkedWords text={words} />
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        {project && (
          <button
            type="button"
            disabled={own.length === 0 || hierarchy !== undefined && departures.length === 0}
            onClick={keep}
          >
            Keep as my design
          </button>
        )}
        <span class="grow" />
        {props.children}
      </div>
    </>
  );
}
