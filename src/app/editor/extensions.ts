import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { lintGutter } from "@codemirror/lint";
import { EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { isCodePath } from "../../formats/project/files.ts";
import { isDialogOpen } from "../shell/key_owner.ts";
import { assistance, noAssistance } from "./assistance.ts";
import { breakpoints } from "./breakpoint_gutter.ts";
import type { Buffers } from "./buffers.ts";

/** What the editor's keys ask of the component around it. */
export interface EditorActions {
  run(): void;
  openReference(): void;
  findSource(): void;
  goToDefinition(): void;
  rename(): void;
}

/** Everything that makes CodeMirror an editor of one file: of TypeScript, or of plain text. */
export function extensionsFor(
  path: string,
  buffers: Buffers,
  actions?: { readonly current: EditorActions },
): Extension {
  const obey = (name: keyof EditorActions) => (): boolean => {
    actions?.current[name]();
    return actions !== undefined;
  };
  const forCode = [
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    typescriptLanguage,
    syntaxHighlighting(classHighlighter),
    assistance(buffers),
    breakpoints,
    keymap.of([
      { key: "F1", run: obey("openReference") },
      { key: "F2", run: obey("findSource"), shift: obey("rename") },
      { key: "F12", run: obey("goToDefinition") },
      { key: "Tab", run: acceptCompletion },
      ...closeBracketsKeymap,
    ]),
    EditorView.domEventHandlers({
      click: ({ ctrlKey, metaKey }) => (ctrlKey || metaKey) && obey("goToDefinition")(),
    }),
  ];
  return [
    lineNumbers(),
    lintGutter(),
    // The browser sends its own Undo to the last text that was edited, even behind a dialog.
    EditorView.domEventHandlers({ beforeinput: isDialogOpen }),
    history(),
    highlightActiveLine(),
    highlightSpecialChars(),
    tooltips({ parent: document.querySelector("main")! }),
    isCodePath(path) ? forCode : noAssistance,
    keymap.of([
      { key: "Mod-Enter", run: obey("run") },
      ...defaultKeymap,
      ...historyKeymap,
      indentWithTab,
    ]),
    EditorState.readOnly.of(buffers.files.isReadOnly === true),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({
      "aria-label": "Your code. To leave it, press Escape and then Tab.",
      tabindex: "0",
    }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      buffers.publishBreakpoints();
      if (docChanged) buffers.files.writeAt(buffers.path, state.doc.toString());
    }),
  ];
}
