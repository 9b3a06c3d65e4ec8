import { redo, undo } from "@codemirror/commands";
import { repositionTooltips } from "@codemirror/view";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { OverrideMenu } from "../../compiler/advice/overrides.ts";
import type { Compilation, Diagnostic } from "../../compiler/advice/diagnostic.ts";
import { type Code, GUEST_FOLDER, haveSameFiles } from "../../compiler/code.ts";
import { isCodePath } from "../../formats/project/files.ts";
import type { Span } from "../../xray/source_index.ts";
import { CodeView } from "../code/code_view.tsx";
import { adviser } from "../code/page_adviser.ts";
import { TEXTBOOK } from "../code/textbook.ts";
import { Dialog } from "../shell/dialog.tsx";
import { Icon } from "../shell/icon.tsx";
import { Menu, type MenuItem } from "../shell/menu.tsx";
import { complain, notify } from "../shell/notices.tsx";
import { useKeys } from "../shell/use_keys.ts";
import { toggleBreakpoint } from "./breakpoint_gutter.ts";
import { Buffers } from "./buffers.ts";
import { compileToRun } from "./compile_to_run.ts";
import type { Editable } from "./editable.ts";
import { type EditorActions, extensionsFor } from "./extensions.ts";
import { OverrideDialog } from "./override_dialog.tsx";
import { editableOnShow } from "./panels/on_show.ts";
import { DiagnosticList } from "./diagnostic_list.tsx";
import { ReferenceDialog, type Topic, topicAt } from "./reference_dialog.tsx";
import { type Rename, RenameDialog } from "./rename_dialog.tsx";
import { changeEditorSettings, editorSettings } from "./settings.ts";
import { useReview } from "./use_review.ts";

const NO_PARENT = "First write a class that extends another, such as class Purple extends Red {}.";
const NO_NAME = "Put the cursor on a name first.";
const NO_SOURCE = "Put the cursor on a name from your code or from Heirloom first.";

export interface EditorProps {
  readonly draft: Editable;
  /** Hears of each press of Run, whether or not the code compiled. */
  readonly onRun: (source: Code, compilation: Compilation) => void;
  /** The code that the scene has in it. */
  readonly running: Code | undefined;
  /** What a screen with several files adds. */
  readonly project?: {
    readonly buffers: Buffers;
    /** What stands before Run in the row of controls, and what stands in the middle of it. */
    readonly opener: ComponentChildren;
    readonly title: ComponentChildren;
    readonly menuItems: readonly MenuItem[];
    readonly tabs: ComponentChildren;
    /** Shown in place of the text, for a file that has none. */
    readonly viewer: ComponentChildren;
    readonly onRename: Rename;
  };
  /** More buttons, for the far end of the bar. */
  readonly children?: ComponentChildren;
}

/** A learner's code, with the compiler's messages below it and Run above it. */
export function Editor(props: EditorProps): JSX.Element {
  const { draft, onRun, running, project, children } = props;
  const host = useRef<HTMLDivElement>(null);
  const buffers = useMemo(() => project?.buffers ?? new Buffers(draft), [draft]);
  const { view, path, diagnostics } = buffers;
  const text = draft.textAt(path);
  const [menu, setMenu] = useState<OverrideMenu>();
  const [quoted, setQuoted] = useState<Span>();
  const [renamed, setRenamed] = useState<string>();
  const [topic, setTopic] = useState<Topic>();
  const [runsCompiling, setRunsCompiling] = useState(0);
  const show = <Found,>(
    answer: Promise<Found | undefined>,
    use: (found: Found) => void,
    otherwise: string,
  ): void =>
    void answer.then((found) => found ? use(found) : notify(otherwise, { brief: true }), complain);
  const here = (): [Code, number, string] => [draft.source, buffers.cursor, buffers.path];
  const ownPathOf = ({ file }: Span): string | undefined =>
    file.startsWith(GUEST_FOLDER) ? file.slice(GUEST_FOLDER.length) : undefined;
  const goTo = (span: Span): void =>
    ownPathOf(span) ? buffers.pointAt(ownPathOf(span)!, span.start) : setQuoted(span);
  const actions = useRef<EditorActions>(null!);
  actions.current = {
    async run(): Promise<void> {
      setRunsCompiling((count) => count + 1);
      const [source, compilation] = await compileToRun(draft, buffers)
        .finally(() => setRunsCompiling((count) => count - 1));
      // Otherwise the player's keys would be typed into the code.
      if (source === draft.source && isPlayedByKeys(compilation)) view.contentDOM.blur();
      onRun(source, compilation);
    },
    findSource: () => show(adviser.ask("findSource", ...here()), setQuoted, NO_PARENT),
    openReference: () => void topicAt(...here()).then(setTopic, complain),
    goToDefinition: () => show(adviser.ask("findDefinition", ...here()), goTo, NO_SOURCE),
    rename(): void {
      const word = view.state.wordAt(buffers.cursor);
      if (word === null) notify(NO_NAME, { brief: true });
      else if (!draft.isReadOnly) setRenamed(view.state.sliceDoc(word.from, word.to));
    },
  };
  // These work after a click on a button too.
  useKeys({
    "mod+Enter": actions.current.run,
    "mod+z": ({ shiftKey }) => text !== undefined && (shiftKey ? redo : undo)(view),
    "mod+y": () => text !== undefined && redo(view),
    Escape: project && (() => view.focus()),
  });
  useLayoutEffect(() => {
    buffers.mount(host.current!, (path) => extensionsFor(path, buffers, actions));
    return () => buffers.unmount();
  }, [buffers]);
  useLayoutEffect(() => {
    editableOnShow.value = draft;
    return () => void (editableOnShow.peek() === draft && (editableOnShow.value = undefined));
  }, [draft]);
  useLayoutEffect(() => buffers.catchUp(), [text]);
  useReview(buffers);
  const { showsJavaNotes } = editorSettings();
  useLayoutEffect(() => buffers.showJavaNotes(showsJavaNotes), [buffers, showsJavaNotes]);
  // Messages take room, which can move the code from under an open list of completions.
  useEffect(() => repositionTooltips(view), [diagnostics]);
  const isAsking = (menu ?? quoted ?? renamed ?? topic) !== undefined;
  useEffect(() => isAsking ? () => view.focus() : undefined, [isAsking]);
  // A fix was worked out for the code as it was checked, and fits no other.
  const checked = useMemo(() => draft.source, [buffers.found]);
  const fix = ({ fix }: Diagnostic): void => {
    if (checked === draft.source) buffers.apply(fix!.edits);
    view.focus();
  };
  const isCode = text !== undefined && isCodePath(path);
  const tool = (label: string, title: string, act: () => void): JSX.Element => (
    <button type="button" title={title} disabled={!isCode} onClick={act}>{label}</button>
  );
  const state = (
    <span class="grow faint editor-state">
      {diagnostics === undefined
        ? "Starting the compiler…"
        : !(running && haveSameFiles(running, draft.source)) && (
          <span class="tag altered">Not run yet</span>
        )}
    </span>
  );
  const { goToDefinition, openReference, rename } = actions.current;
  const menuItems: MenuItem[] = [
    { label: "Class reference", shortcut: "F1", disabled: !isCode, onChoose: openReference },
    {
      label: "Go to the declaration",
      shortcut: "F12",
      disabled: !isCode,
      onChoose: goToDefinition,
    },
    {
      label: "Rename…",
      shortcut: "Shift+F2",
      disabled: !isCode || draft.isReadOnly,
      onChoose: rename,
    },
    {
      label: "Set or clear a breakpoint",
      shortcut: "F9",
      disabled: !isCode,
      onChoose: () => toggleBreakpoint(view),
    },
    ...project?.menuItems ?? [],
    {
      label: "Show notes about Java",
      checked: showsJavaNotes,
      onChoose: () => changeEditorSettings({ showsJavaNotes: !showsJavaNotes }),
    },
  ];
  return (
    <section class="editor" aria-label="Editor" data-ready={diagnostics !== undefined}>
      <div class="row editor-controls">
        {project?.opener}
        <button
          type="button"
          class="primary"
          title="Ctrl+Enter"
          aria-busy={runsCompiling > 0}
          onClick={actions.current.run}
        >
          <Icon name="play" />Run
        </button>
        {!draft.isReadOnly && tool(
          "Override…",
          "Pick an inherited method to replace",
          () => show(adviser.ask("listOverrides", ...here()), setMenu, NO_PARENT),
        )}
        {tool(
          "Parent",
          "The source of the name at the cursor, or of the superclass's version (F2)",
          actions.current.findSource,
        )}
        {project ? project.title : state}
        {children}
        <Menu label="More actions" items={menuItems} />
      </div>
      {project && <div class="editor-tabs">{project.tabs}{state}</div>}
      <div class="editor-text" ref={host} hidden={text === undefined} />
      {text === undefined && project?.viewer}
      <DiagnosticList
        diagnostics={diagnostics ?? []}
        namesFiles={project !== undefined}
        onPick={({ file, start }) => buffers.pointAt(file, start)}
        onFix={draft.isReadOnly ? undefined : fix}
        onDismiss={(note) => buffers.dismiss(note)}
      />
      {menu && <OverrideDialog menu={menu} view={view} onClose={() => setMenu(undefined)} />}
      {topic && <ReferenceDialog topic={topic} onClose={() => setTopic(undefined)} />}
      {renamed && (
        <RenameDialog
          buffers={buffers}
          name={renamed}
          onRename={project?.onRename ?? ((edits) => buffers.apply(edits))}
          onClose={() => setRenamed(undefined)}
        />
      )}
      {quoted && (
        <Dialog
          title={quoted.file.split("/").at(-1)!}
          onClose={() => setQuoted(undefined)}
        >
          <CodeView
            code={TEXTBOOK.fileText(quoted.file) || (draft.textAt(ownPathOf(quoted) ?? "") ?? "")}
            running={quoted}
            label="The superclass's source"
            numbered
          />
        </Dialog>
      )}
    </section>
  );
}

function isPlayedByKeys({ compiled }: Compilation): boolean {
  const [world] = compiled?.worlds ?? [];
  const hierarchy = TEXTBOOK.with(compiled?.program.index);
  return world !== undefined &&
    ["Game", "Lawn"].some((it) => hierarchy.descendsFrom(world.className, it));
}
