import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { linter, lintGutter } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  hoverTooltip,
  keymap,
  lineNumbers,
  type Tooltip,
  tooltips,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { ONE_FILE } from "../../../compiler/code.ts";
import type { Remark } from "../../../compiler/advice/remark.ts";
import { adviser } from "../../code/page_adviser.ts";

const CHECKING_DELAY_MILLISECONDS = 350;

/** What the editor tells the component around it. */
export interface EditorListeners {
  onChange(source: string): void;
  onRemarks(remarks: readonly Remark[]): void;
  onRun(): void;
  onFindSource(): void;
}

/** Everything that makes CodeMirror a TypeScript editor that knows our classes. */
export function extensionsFor(listeners: { readonly current: EditorListeners }): Extension[] {
  const obey = (name: "onRun" | "onFindSource") => (): boolean => {
    listeners.current[name]();
    return true;
  };
  return [
    lineNumbers(),
    lintGutter(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    highlightActiveLine(),
    highlightSpecialChars(),
    typescriptLanguage,
    syntaxHighlighting(classHighlighter),
    tooltips({ parent: document.querySelector("main")! }),
    autocompletion({ override: [suggest], icons: false }),
    hoverTooltip(describe),
    linter(async ({ state }) => {
      const remarks = await review(state.doc.toString());
      listeners.current.onRemarks(remarks);
      return remarks.map(({ severity, start, end, advice, message }) => ({
        severity,
        from: Math.min(start, state.doc.length),
        to: Math.min(end, state.doc.length),
        message: (advice ?? message!).replace(/`|\*\*/g, ""),
      }));
    }, { delay: CHECKING_DELAY_MILLISECONDS }),
    keymap.of([
      { key: "Mod-Enter", run: obey("onRun") },
      { key: "F2", run: obey("onFindSource") },
      { key: "Tab", run: acceptCompletion },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
      indentWithTab,
    ]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({
      "aria-label": "Your code. To leave it, press Escape and then Tab.",
      tabindex: "0",
    }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) listeners.current.onChange(state.doc.toString());
    }),
  ];
}

/** A compiler that has given up is a remark too. */
export function remarksOnFailure(error: Error): Remark[] {
  return [{ severity: "error", file: ONE_FILE, start: 0, end: 0, line: 1, advice: error.message }];
}

function review(source: string): Promise<Remark[]> {
  return adviser.ask("review", source).catch(remarksOnFailure);
}

async function suggest(context: CompletionContext): Promise<CompletionResult | null> {
  const word = context.matchBefore(/\w*/)!;
  if (word.text === "" && !context.explicit && !context.matchBefore(/\w\.|\)\./)) return null;
  const found = await adviser.ask("suggest", context.state.doc.toString(), context.pos)
    .catch(() => []);
  return {
    from: word.from,
    options: found.map(({ name, kind }) => ({ label: name, detail: kind === "alias" ? "" : kind })),
    validFor: /^\w*$/,
  };
}

async function describe({ state }: EditorView, position: number): Promise<Tooltip | null> {
  const found = await adviser.ask("describe", state.doc.toString(), position).catch(() => null);
  if (!found) return null;
  const dom = Object.assign(document.createElement("div"), { className: "editor-description" });
  dom.append(
    Object.assign(document.createElement("code"), { textContent: found.signature }),
    found.doc.replaceAll("`", ""),
  );
  return { pos: found.start, end: found.end, above: true, create: () => ({ dom }) };
}
