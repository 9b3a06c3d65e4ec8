import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { GUEST_FOLDER } from "../../../../compiler/code.ts";
import type { Sketch } from "../../../../compiler/skeleton/sketch.ts";
import { InputError } from "../../../../core/input_error.ts";
import { safeName } from "../../../../formats/project/folder.ts";
import type { ClassInfo } from "../../../../xray/source_index.ts";
import { ownClassesOf } from "../../../../xray/uml/design.ts";
import { DiagramView } from "../../classes/diagram_view.tsx";
import { ExportButtons } from "../../classes/export_buttons.tsx";
import { adviser } from "../../../code/page_adviser.ts";
import { useOutline } from "../../../code/use_outline.ts";
import { Icon } from "../../../shell/icon.tsx";
import { notify } from "../../../shell/notices.tsx";
import type { Buffers } from "../../../editor/buffers.ts";
import type { OpenProject } from "../store/open_project.ts";
import { StoredProject } from "../store/stored_project.ts";
import { DesignBar, useDesign } from "./design_bar.tsx";
import { type Question, SketchDialog } from "./sketch_dialog.tsx";

/** The diagram of a project. What is drawn on it is written as code. */
export function DiagramPanel(
  { project, buffers }: { project: OpenProject; buffers: Buffers },
): JSX.Element | null {
  const [hierarchy, redraw] = useOutline(project.source);
  const [pickedName, setPickedName] = useState<string>();
  const [question, setQuestion] = useState<Question>();
  const [namesOnly, setNamesOnly] = useState(false);
  const [family, setFamily] = useState<string>();
  const [wantsDesign, setWantsDesign] = useState(false);
  const design = useDesign(project, hierarchy);
  const choice = useMemo(() => ({ isProject: true, namesOnly, family }), [namesOnly, family]);
  if (hierarchy === undefined) return null;
  const stored = project instanceof StoredProject ? project : undefined;
  const showsDesign = wantsDesign && design.hierarchy !== undefined;
  const shown = showsDesign ? design.hierarchy! : hierarchy;
  const own = ownClassesOf(hierarchy);
  const picked = showsDesign ? undefined : own.find(({ name }) => name === pickedName);
  const pathOf = ({ span }: ClassInfo): string => span.file.slice(GUEST_FOLDER.length);
  const pick = (name: string): void => {
    const info = own.find((it) => it.name === name);
    setPickedName(name);
    if (info) buffers.reveal(pathOf(info), info.span.start);
  };
  const write = async (sketch: Sketch): Promise<void> => {
    const { source } = project;
    const skeleton = await adviser.ask("skeletonFor", source, sketch);
    if ("refusal" in skeleton) throw new InputError(skeleton.refusal);
    if (source !== project.source) throw new InputError("The code has changed. Try again.");
    const paths = Object.keys(skeleton.files);
    const undo = stored!.change(skeleton.files, "Before drawing on the diagram");
    const name = sketch.kind === "type" ? sketch.name.replace(/\s*<.*/, "") : sketch.owner;
    const info = (await redraw(project.source)).classNamed(name);
    setPickedName(name);
    if (info) buffers.reveal(pathOf(info), info.span.start);
    if (paths.length > 0) notify(`Written in ${paths.join(", ")}.`, { undo, brief: true });
  };
  const ask = (label: string, kind: Question): JSX.Element => (
    <button
      type="button"
      onClick={() => setQuestion(kind)}
    >
      {label}
    </button>
  );
  return (
    <div class="project-diagram">
      <DiagramView
        hierarchy={shown}
        choice={choice}
        lit={design.departures.map(({ className }) => className)}
        picked={picked?.name}
        opensAt={picked?.name}
        onPick={pick}
        onFamily={setFamily}
        whenEmpty={stored && "No classes yet. Add one here, and its code is written for you."}
      >
        {stored && !showsDesign && (
          <button
            type="button"
            class="primary"
            onClick={() => setQuestion("type")}
          >
            <Icon name="plus" />Class
          </button>
        )}
        <label class="row">
          <input type="checkbox" checked={namesOnly} onChange={() => setNamesOnly(!namesOnly)} />
          Names only
        </label>
      </DiagramView>
      {stored && !showsDesign && own.length > 0 && (
        <div class="row picked-class" role="group" aria-label="The chosen class">
          {picked ? <b>{picked.name}</b> : <span class="faint">Click a class to add to it.</span>}
          {picked && ask(picked.isEnum ? "Add a value" : "Add a field", "field")}
          {picked && !picked.isEnum && ask("Add a method", "method")}
          {picked && !picked.isEnum && ask("Choose its parent", "parents")}
        </div>
      )}
      <DesignBar
        {...{ design, showsDesign, own }}
        project={stored}
        onShowDesign={setWantsDesign}
        onPick={pick}
      >
        <ExportButtons hierarchy={shown} choice={choice} name={safeName(project.name)} />
      </DesignBar>
      {question && (
        <SketchDialog
          {...{ question, hierarchy }}
          owner={picked}
          onSketch={write}
          onClose={() => setQuestion(undefined)}
        />
      )}
    </div>
  );
}
