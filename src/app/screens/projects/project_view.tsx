import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Compilation } from "../../../compiler/advice/diagnostic.ts";
import type { Code } from "../../../compiler/code.ts";
import { adviser } from "../../code/page_adviser.ts";
import { IconButton } from "../../shell/icon_button.tsx";
import type { MenuItem } from "../../shell/menu.tsx";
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
import { ProjectName } from "./project_name.tsx";
import { startProject } from "./start_project.ts";
import type { OpenProject } from "./store/open_project.ts";
import { StoredProject } from "./store/stored_project.ts";
import { downloadZip, filesIn, isOneZip, projectIn } from "./transfer.ts";
import { VersionsDialog } from "./versions_dialog.tsx";
import { usePanes, Workspace } from "./workspace.tsx";

interface ProjectViewProps {
  readonly project: OpenProject;
  readonly firstFile?: string;
  /** Goes above the code. */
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
  const panes = usePanes(guide !== undefined);
  const [showsVersions, setShowsVersions] = useState(false);
  const [take, setTake] = useState<ProjectTake | "has errors">();
  const run = (code: Code, { compiled }: Compilation): void => {
    // The results of the last Run would look like results of this one.
    if (compiled === undefined) return setTake("has errors");
    panes.setShowsResults(true);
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
  const ready = take === "has errors" ? undefined : take;
  const copy = { name: stored ? `${project.name} (copy)` : project.name, files: project.files };
  const menuItems: MenuItem[] = [
    { label: "Earlier versions", disabled: !stored, onChoose: () => setShowsVersions(true) },
    { label: "Make a copy in this browser", onChoose: () => startProject(copy).catch(complain) },
    { label: "Download as a zip", onChoose: () => downloadZip(project).catch(complain) },
    {
      label: "Show the scene and its tabs",
      checked: panes.showsResults,
      onChoose: () => panes.setShowsResults(!panes.showsResults),
    },
  ];
  const opener = (
    <IconButton
      icon="folder"
      label={guide ? "Brief and files" : "Files"}
      pressed={panes.showsAside}
      onClick={() => panes.setShowsAside(!panes.showsAside)}
    />
  );
  const editor = (
    <Editor
      draft={project}
      running={ready?.code}
      onRun={run}
      project={{
        ...{ buffers, opener, menuItems },
        title: <ProjectName project={project} />,
        tabs: <FileTabs {...{ paths, buffers }} />,
        viewer: <FileViewer path={path} content={project.contentAt(path)} />,
        onRename: (...renaming) => actions?.rename(...renaming),
      }}
    />
  );
  return (
    <>
      <Workspace
        panes={panes}
        hasBrief={guide !== undefined}
        aside={
          <>
            {guide?.aside(ready, buffers)}
            <FileTree {...{ paths, buffers, actions }} />
          </>
        }
        code={<>{children}{editor}</>}
        results={
          <Panels
            {...{ project, buffers, take }}
            isFolded={!panes.showsResults}
            scene={guide?.scene}
          />
        }
      />
      {stored && showsVersions && (
        <VersionsDialog
          project={stored}
          onClose={() => setShowsVersions(false)}
        />
      )}
    </>
  );
}
