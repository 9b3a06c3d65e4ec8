import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Compilation } from "../../../compiler/advice/diagnostic.ts";
import type { Code } from "../../../compiler/code.ts";
import { adviser } from "../../code/page_adviser.ts";
import { complain } from "../../shell/notices.tsx";
import { currentPath, linkTo } from "../../shell/route.ts";
import { useDrop } from "../../shell/use_file_drop.ts";
import { Buffers } from "../../editor/buffers.ts";
import { Editor } from "../../editor/editor.tsx";
import { FileActions } from "./files/file_actions.ts";
import { FileTabs, firstOf } from "./files/file_tabs.tsx";
import { FileTree } from "./files/file_tree.tsx";
import { FileViewer } from "./files/file_viewer.tsx";
import { Panels, type ProjectTake } from "./panels.tsx";
import { ProjectBar } from "./project_bar.tsx";
import { startProject } from "./start_project.ts";
import type { OpenProject } from "./store/open_project.ts";
import { StoredProject } from "./store/stored_project.ts";
import { filesIn, isOneZip, projectIn } from "./transfer.ts";

const ROOM_FOR_FILES = "(min-width: 72rem)";

interface ProjectViewProps {
  readonly project: OpenProject;
  readonly firstFile?: string;
  /** Goes between the project's name and its code. */
  readonly children?: ComponentChildren;
  /** What an assignment adds: a column before the code, and a scene of its own. */
  readonly guide?: {
    aside(take: ProjectTake | undefined, buffers: Buffers): JSX.Element;
    scene(take: ProjectTake | undefined): JSX.Element;
  };
}

/** A project's files and editor on one side, and what comes of them on the other. */
export function ProjectView(
  { project, firstFile, children, guide }: ProjectViewProps,
): JSX.Element {
  const paths = Object.keys(project.files);
  const stored = project instanceof StoredProject ? project : undefined;
  const [buffers, actions] = useMemo(() => {
    const made = new Buffers(project);
    made.open(paths.find((path) => path === firstFile) ?? firstOf(paths));
    return [made, stored && new FileActions(stored, made)] as const;
  }, [project]);
  const { path } = buffers;
  const [showsFiles, setShowsFiles] = useState(() => matchMedia(ROOM_FOR_FILES).matches);
  const [take, setTake] = useState<ProjectTake | "has errors">();
  const run = (code: Code, { compiled }: Compilation): void => {
    if (compiled === undefined) return;
    setTake({ code, compiled, plays: true });
    if (code === project.source) stored?.versions.keep(project.files, "When you pressed Run");
  };
  useEffect(() => {
    // A project is put in the scene as it opens, and one on disk after every save too.
    const { source: code, isReadOnly: plays } = project;
    const show = (compiled?: ProjectTake["compiled"]): void =>
      setTake((now) =>
        compiled && (plays || now === undefined) ? { code, compiled, plays } : now ?? "has errors"
      );
    adviser.ask("compile", code).then(({ compiled }) => show(compiled), () => show());
  }, [project.isReadOnly && project.files]);
  useEffect(() => {
    // So that a reload comes back to the same file.
    const query = Object.fromEntries(new URLSearchParams(location.hash.split("?")[1]));
    history.replaceState(null, "", linkTo(currentPath(), { ...query, file: path }));
  }, [path]);
  useDrop((event) =>
    void filesIn(event).then(async (found) =>
      actions && !isOneZip(found)
        ? actions.add(found)
        : void await startProject(await projectIn(found))
    ).catch(complain)
  );
  return (
    <div class={`project ${guide ? "is-guided" : ""}`}>
      {guide?.aside(take === "has errors" ? undefined : take, buffers)}
      <div class="project-code">
        <ProjectBar
          {...{ project, showsFiles }}
          onToggleFiles={() => setShowsFiles(!showsFiles)}
        />
        {children}
        <div class="project-files">
          {showsFiles && <FileTree {...{ paths, buffers, actions }} />}
          <Editor
            draft={project}
            running={take === "has errors" ? undefined : take?.code}
            onRun={run}
            project={{
              buffers,
              tabs: <FileTabs {...{ paths, buffers }} />,
              viewer: <FileViewer path={path} content={project.contentAt(path)} />,
              onRename: (...renaming) => actions?.rename(...renaming),
            }}
          />
        </div>
      </div>
      <Panels {...{ project, buffers, take }} scene={guide?.scene} />
    </div>
  );
}
