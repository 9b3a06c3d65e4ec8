import { redo, undo } from "@codemirror/commands";
import { EditorView, repositionTooltips } from "@codemirror/view";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { OverrideMenu } from "../../../compiler/advice/overrides.ts";
import type { Compilation, Remark } from "../../../compiler/advice/remark.ts";
import type { Span } from "../../../xray/source_index.ts";
import { CodeView } from "../../code/code_view.tsx";
import { TEXTBOOK } from "../../code/textbook.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Icon } from "../../shell/icon.tsx";
import { complain, notify } from "../../shell/notices.tsx";
import { useKeys } from "../../shell/use_keys.ts";
import type { Draft } from "../draft.ts";
import { type EditorListeners, extensionsFor, remarksOnFailure } from "./extensions.ts";
import { OverrideDialog } from "./override_dialog.tsx";
import { adviser } from "../../code/page_adviser.ts";
import { RemarkList } from "./remark_list.tsx";

const NO_PARENT = "First write a class that extends another, such as class Purple extends Red {}.";

export interface EditorProps {
  readonly draft: Draft;
  /** Hears of each press of Run, whether or not the code compiled. */
  readonly onRun: (source: string, compilation: Compilation) => void;
  /** The code that the scene has in it. */
  readonly running: string | undefined;
  /** More buttons, for the far end of the bar. */
  readonly children?: ComponentChildren;
}

/** A learner's code, with the compiler's remarks below it and Run above it. */
export function Editor({ draft, onRun, running, children }: EditorProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const [remarks, setRemarks] = useState<readonly Remark[]>();
  const [menu, setMenu] = useState<OverrideMenu>();
  const [quoted, setQuoted] = useState<Span>();
  const cursor = (): number => view.current!.state.selection.main.head;
  const pointAt = ({ start }: Remark): void => {
    const anchor = Math.min(start, draft.source.length);
    view.current?.dispatch({ selection: { anchor }, scrollIntoView: true });
    view.current?.focus();
  };
  const run = async (): Promise<void> => {
    const { source } = draft;
    const compilation: Compilation = await adviser.ask("compile", source)
      .catch((error) => ({ remarks: remarksOnFailure(error) }));
    setRemarks(compilation.remarks);
    if (compilation.compiled === undefined) pointAt(compilation.remarks[0]);
    onRun(source, compilation);
  };
  const show = <Found,>(answer: Promise<Found | undefined>, set: (found: Found) => void): void =>
    void answer.then(
      (found) => found ? set(found) : notify(NO_PARENT, { brief: true }),
      complain,
    );
  const listeners = useRef<EditorListeners>(null!);
  listeners.current = {
    onChange: (source) => draft.write(source),
    onRemarks: setRemarks,
    onRun: run,
    onFindSource: () => show(adviser.ask("findSource", draft.source, cursor()), setQuoted),
  };
  // These work after a click on a button too.
  useKeys({
    "mod+Enter": run,
    "mod+z": ({ shiftKey }) => (shiftKey ? redo : undo)(view.current!),
    "mod+y": () => redo(view.current!),
  });
  useLayoutEffect(() => {
    const extensions = extensionsFor(listeners);
    const made = view.current = new EditorView({ doc: draft.source, extensions });
    host.current!.append(made.dom);
    return () => made.destroy();
  }, [draft]);
  useLayoutEffect(() => {
    const { state } = view.current!;
    if (state.doc.eq(state.toText(draft.source))) return;
    view.current!.dispatch({ changes: { from: 0, to: state.doc.length, insert: draft.source } });
  }, [draft.source]);
  // Remarks take room, which can move the code from under an open list of completions.
  useEffect(() => repositionTooltips(view.current!), [remarks]);
  const isAsking = menu !== undefined || quoted !== undefined;
  useEffect(() => isAsking ? () => view.current?.focus() : undefined, [isAsking]);
  return (
    <section class="editor" aria-label="Editor" data-ready={remarks !== undefined}>
      <div class="row">
        <button type="button" class="primary" title="Ctrl+Enter" onClick={run}>
          <Icon name="play" />Run
        </button>
        <button
          type="button"
          title="Pick an inherited method to replace"
          onClick={() => show(adviser.ask("listOverrides", draft.source, cursor()), setMenu)}
        >
          Override…
        </button>
        <button
          type="button"
          title="The source of the name at the cursor, or of the parent's version (F2)"
          onClick={() => listeners.current.onFindSource()}
        >
          Parent
        </button>
        <span class="grow faint editor-state">
          {remarks === undefined
            ? "Waking the compiler…"
            : running !== draft.source && <span class="tag altered">Not run yet</span>}
        </span>
        {children}
      </div>
      <div class="editor-text" ref={host} />
      <RemarkList remarks={remarks ?? []} onPick={pointAt} />
      {menu && (
        <OverrideDialog
          menu={menu}
          view={view.current!}
          onClose={() => setMenu(undefined)}
        />
      )}
      {quoted && (
        <Dialog
          title={quoted.file.split("/").at(-1)!}
          onClose={() => setQuoted(undefined)}
        >
          <CodeView
            code={TEXTBOOK.fileText(quoted.file) || draft.source}
            running={quoted}
            label="The parent's source"
            numbered
          />
        </Dialog>
      )}
    </section>
  );
}
