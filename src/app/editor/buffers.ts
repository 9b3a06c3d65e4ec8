import { setDiagnostics } from "@codemirror/lint";
import { type ChangeSpec, EditorState, type Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { batch } from "@preact/signals";
import type { Diagnostic } from "../../compiler/advice/diagnostic.ts";
import { type Edit, WORKSHOP_FILE } from "../../compiler/code.ts";
import { tracked } from "../../runs/tracked.ts";
import { markedLines } from "../code/breakpoints.ts";
import { breakpointLinesIn } from "./breakpoint_gutter.ts";
import type { Editable } from "./editable.ts";

/** The files in one editor, each with its own cursor and undo history, and the one that is shown. */
export class Buffers {
  @tracked
  accessor path: string = WORKSHOP_FILE;
  /** All that the compiler has said. Undefined until it has first answered. */
  found: readonly Diagnostic[] | undefined;
  /** The same, without the notes about Java that the learner does not want. */
  @tracked
  accessor diagnostics: readonly Diagnostic[] | undefined;
  private showsJavaNotes = true;
  private readonly dismissed = new Set<string>();
  readonly view: EditorView = new EditorView();
  private readonly states = new Map<string, EditorState>();
  private readonly scrolls = new Map<string, ReturnType<EditorView["scrollSnapshot"]>>();
  private pathInView: string | undefined;
  private extensionsFor: (path: string) => Extension = () => [];

  constructor(readonly files: Editable) {}

  get cursor(): number {
    return this.view.state.selection.main.head;
  }

  /** Puts the editor in the page. */
  mount(host: HTMLElement, extensionsFor: (path: string) => Extension): void {
    this.extensionsFor = extensionsFor;
    host.append(this.view.dom);
    this.open(this.path);
  }

  open(path: string): void {
    const { view, pathInView } = this;
    this.path = path;
    if (path === pathInView || view.dom.parentNode === null) return;
    if (pathInView !== undefined) {
      this.states.set(pathInView, view.state);
      this.scrolls.set(pathInView, view.scrollSnapshot());
    }
    view.setState(this.stateOf(path));
    this.pathInView = path;
    view.dispatch({ effects: this.scrolls.get(path) ?? EditorView.scrollIntoView(0) });
    this.underline();
  }

  pointAt(path: string, position: number): void {
    this.reveal(path, position);
    this.view.focus();
  }

  /** The same, but the keyboard stays where it is. */
  reveal(path: string, position: number): void {
    this.open(path);
    const anchor = Math.min(position, this.view.state.doc.length);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "nearest", yMargin: SCROLL_MARGIN }),
    });
  }

  pointAtLine(path: string, line: number): void {
    this.open(path);
    const { doc } = this.view.state;
    const { from, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    this.pointAt(path, from + text.length - text.trimStart().length);
  }

  /** Makes edits in any of the files, each as one step of that file's undo history. */
  apply(edits: readonly Edit[]): void {
    batch(() => {
      for (const [path, ofFile] of Map.groupBy(edits, ({ file }) => file)) {
        const state = this.stateOf(path);
        const changes = state.changes(
          ofFile.map(({ start, end, text }) => ({ from: start, to: end, insert: text })),
        );
        const done = state.update({ changes, selection: state.selection.map(changes, 1) });
        if (path === this.pathInView) this.view.dispatch(done);
        else this.states.set(path, done.state);
        this.files.writeAt(path, done.newDoc.toString());
      }
      this.publishBreakpoints();
    });
  }

  /** Brings the file in view up to date, after a change that was made outside the editor. */
  catchUp(): void {
    if (this.pathInView !== undefined) this.stateOf(this.pathInView);
  }

  /** A file that has a new path takes its undo history along. */
  noteMove(from: string, to: string): void {
    const state = from === this.pathInView ? this.view.state : this.states.get(from);
    if (state && from.endsWith(".ts") === to.endsWith(".ts")) this.states.set(to, state);
    if (from === this.path) this.open(to);
    this.states.delete(from);
  }

  /** Tells the runs which lines have a breakpoint. */
  publishBreakpoints(): void {
    const states = new Map(this.states);
    if (this.pathInView !== undefined) states.set(this.pathInView, this.view.state);
    const marked = [...states].flatMap(([path, state]) => {
      const lines = breakpointLinesIn(state);
      return lines.length === 0 ? [] : [[path, { text: state.doc.toString(), lines }] as const];
    });
    const now = Object.fromEntries(marked);
    if (JSON.stringify(now) !== JSON.stringify(markedLines.peek())) markedLines.value = now;
  }

  unmount(): void {
    this.view.destroy();
    markedLines.value = {};
  }

  showDiagnostics(diagnostics: readonly Diagnostic[]): void {
    this.found = diagnostics;
    this.diagnostics = diagnostics.filter((it) =>
      !it.isAboutJava || this.showsJavaNotes && !this.dismissed.has(identityOf(it))
    );
    this.underline();
  }

  showJavaNotes(shows: boolean): void {
    this.showsJavaNotes = shows;
    this.dismissed.clear();
    if (this.found) this.showDiagnostics(this.found);
  }

  dismiss(note: Diagnostic): void {
    this.dismissed.add(identityOf(note));
    this.showDiagnostics(this.found!);
  }

  private underline(): void {
    const { state } = this.view;
    const here = (this.diagnostics ?? []).filter(({ file }) => file === this.pathInView);
    this.view.dispatch(setDiagnostics(
      state,
      here.map(({ severity, start, end, advice, message }) => ({
        severity,
        from: Math.min(start, state.doc.length),
        to: Math.min(end, state.doc.length),
        message: (advice ?? message!).replace(/`|\*\*/g, ""),
      })),
    ));
  }

  /** A file's state, with the text that the file has now. */
  private stateOf(path: string): EditorState {
    const text = this.files.textAt(path);
    const isInView = path === this.pathInView;
    const state = (isInView ? this.view.state : this.states.get(path)) ??
      EditorState.create({ doc: text, extensions: this.extensionsFor(path) });
    if (text === undefined || state.doc.eq(state.toText(text))) return state;
    const done = state.update({ changes: difference(state.doc.toString(), text) });
    if (isInView) this.view.dispatch(done);
    return done.state;
  }
}

/** A note stays dismissed when typing moves it to another line. */
function identityOf({ file, advice }: Diagnostic): string {
  return `${file} ${advice}`;
}

/** Pixels of code that stay in sight around a place that is pointed at. */
const SCROLL_MARGIN = 80;

/** One change that leaves the common start and end alone, so that the cursor stays where it is. */
function difference(before: string, after: string): ChangeSpec {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}
