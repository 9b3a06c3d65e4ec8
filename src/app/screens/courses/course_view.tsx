import { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { FOLDERS, kindOf, type MaterialKind } from "../../../authoring/course_files.ts";
import type { WrittenExercise } from "../../../course/exercise.ts";
import { Buffers } from "../../editor/buffers.ts";
import { DiagnosticList } from "../../editor/diagnostic_list.tsx";
import { extensionsFor } from "../../editor/extensions.ts";
import { TermDialog } from "../../prose/term_dialog.tsx";
import { IconButton } from "../../shell/icon_button.tsx";
import { Menu, type MenuItem } from "../../shell/menu.tsx";
import { complain } from "../../shell/notices.tsx";
import { useDrop } from "../../shell/use_file_drop.ts";
import { FileActions } from "../projects/files/file_actions.ts";
import { FileTabs } from "../projects/files/file_tabs.tsx";
import { FileTree } from "../projects/files/file_tree.tsx";
import { FileViewer } from "../projects/files/file_viewer.tsx";
import { ProjectName } from "../projects/project_name.tsx";
import type { StoredProject } from "../projects/store/stored_project.ts";
import { downloadZip, filesIn } from "../projects/transfer.ts";
import { VersionsDialog } from "../projects/versions_dialog.tsx";
import { usePanes, Workspace } from "../projects/workspace.tsx";
import { AuditDialog } from "./audit_dialog.tsx";
import { courseCompletion } from "./completion.ts";
import { HandOutDialog } from "./hand_out_dialog.tsx";
import { NewFileDialog } from "./new_file_dialog.tsx";
import { Preview } from "./preview.tsx";
import { type Insertion, INSERTIONS } from "./templates.ts";
import { useCheck } from "./use_check.ts";

type Asking = MaterialKind | "hand out" | "versions" | WrittenExercise;

/** A course's files and their editor, with the open one shown beside it as the class will see it. */
export function CourseView({ course }: { course: StoredProject }): JSX.Element {
  const paths = Object.keys(course.files);
  const [buffers, actions] = useMemo(() => {
    const made = new Buffers(course);
    made.open(paths.toSorted().find(kindOf) ?? paths[0] ?? "");
    return [made, new FileActions(course, made)] as const;
  }, []);
  const { path, diagnostics = [] } = buffers;
  const [text, kind] = [course.textAt(path), kindOf(path)];
  const host = useRef<HTMLDivElement>(null);
  const [line, setLine] = useState(1);
  const [asking, setAsking] = useState<Asking>();
  const panes = usePanes(false);
  const { shown, finished } = useCheck(course, buffers);
  useLayoutEffect(() => {
    const followCursor = EditorView.updateListener.of(({ state }) =>
      setLine(state.doc.lineAt(state.selection.main.head).number)
    );
    buffers.mount(
      host.current!,
      (path) => [extensionsFor(path, buffers), followCursor, kindOf(path) ? courseCompletion : []],
    );
    return () => buffers.unmount();
  }, []);
  useLayoutEffect(() => buffers.catchUp(), [text]);
  useEffect(() => course.describe({ opened: Date.now() }), []);
  useDrop((event) => void filesIn(event).then((found) => actions.add(found)).catch(complain));
  const close = (): void => setAsking(undefined);
  const insert = ({ insertInto }: Insertion): void => {
    const { at, text: added } = insertInto(text!, buffers.cursor);
    buffers.apply([{ file: path, start: at, end: at, text: added }]);
    buffers.pointAt(path, at + added.trimEnd().length);
  };
  const newFiles = (Object.keys(FOLDERS) as MaterialKind[]).map((kind): MenuItem => (
    { label: `A new ${kind}…`, onChoose: () => setAsking(kind) }
  ));
  const insertions = (kind && text !== undefined ? INSERTIONS[kind] : []).map((it): MenuItem => ({
    label: it.label,
    onChoose: () => insert(it),
  }));
  const more: MenuItem[] = [
    { label: "Earlier versions", onChoose: () => setAsking("versions") },
    { label: "Download as a zip", onChoose: () => downloadZip(course).catch(complain) },
  ];
  const isChecked = finished?.path === path;
  const isSound = isChecked && finished.mistakes.length === 0;
  const editor = (
    <section class="editor" aria-label="Editor">
      <div class="row editor-controls">
        <IconButton
          icon="folder"
          label="Files"
          pressed={panes.showsAside}
          onClick={() => panes.setShowsAside(!panes.showsAside)}
        />
        <Menu label="Insert" isLabelled items={[...insertions, ...newFiles]} />
        <ProjectName project={course} />
        <button type="button" class="primary" onClick={() => setAsking("hand out")}>
          Hand it out
        </button>
        <Menu label="More actions" items={more} />
      </div>
      <div class="editor-tabs">
        <FileTabs {...{ paths, buffers }} />
      </div>
      <div class="editor-text" ref={host} hidden={text === undefined} />
      {text === undefined && <FileViewer path={path} content={course.contentAt(path)} />}
      <DiagnosticList
        diagnostics={diagnostics.filter(({ file }) => file === path)}
        namesFiles={false}
        onPick={({ file, start }) => buffers.pointAt(file, start)}
        onDismiss={(note) => buffers.dismiss(note)}
      />
    </section>
  );
  const results = (
    <div class="course-preview">
      <div class="row">
        <span class="grow faint" role="status">
          {!kind
            ? ""
            : !isChecked
            ? "Checking…"
            : isSound
            ? "✓ This file has no mistakes."
            : "This file has a mistake. See the list below its text."}
        </span>
        {kind === "exercise" && (
          <button
            type="button"
            disabled={!isSound}
            onClick={() => setAsking(finished!.written)}
          >
            Test the checks
          </button>
        )}
      </div>
      {shown?.path === path
        ? <Preview check={shown} line={line} />
        : !kind && (
          <p class="faint project-waiting">
            Lessons are the <code>.md</code> files at the top. Exercises go in{" "}
            <code>exercises</code>, and assignments in <code>assignments</code>. <b>Insert</b>{" "}
            starts one.
          </p>
        )}
    </div>
  );
  const create = (newPath: string, newText: string): void => {
    course.change({ [newPath]: newText });
    buffers.open(newPath);
  };
  const openLine = (file: string, at: number): void => {
    close();
    buffers.pointAtLine(file, at);
  };
  return (
    <>
      <Workspace
        {...{ panes, results }}
        hasBrief={false}
        aside={<FileTree {...{ paths, buffers, actions }} />}
        code={editor}
      />
      {asking === "hand out"
        ? <HandOutDialog course={course} onOpenLine={openLine} onClose={close} />
        : asking === "versions"
        ? <VersionsDialog project={course} onClose={close} />
        : typeof asking === "object"
        ? <AuditDialog written={asking} onClose={close} />
        : asking && (
          <NewFileDialog kind={asking} files={course.files} onCreate={create} onClose={close} />
        )}
      <TermDialog />
    </>
  );
}
