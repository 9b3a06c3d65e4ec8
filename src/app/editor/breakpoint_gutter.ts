import { syntaxTree } from "@codemirror/language";
import {
  type EditorState,
  type Extension,
  RangeSet,
  StateEffect,
  StateField,
} from "@codemirror/state";
import {
  type EditorView,
  gutterLineClass,
  GutterMarker,
  keymap,
  ViewPlugin,
} from "@codemirror/view";
import { notify } from "../shell/notices.tsx";

const NOTHING_RUNS = "Nothing runs on that line. Put a breakpoint on a statement or a method.";
/** The parser's names for what the debugger can stop at, and for what holds such things. */
const STOPS = /Statement$|^(Variable|Function|Method)Declaration$/;
const HOLDERS = ["Block", "ClassBody", "SwitchBody", "Script"];

const MARK = new class extends GutterMarker {
  override elementClass = "cm-breakpoint";
}();

/** Takes the start of a line. */
const toggle = StateEffect.define<number>();

const marks = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(before, { changes, effects, newDoc, docChanged }): RangeSet<GutterMarker> {
    const toggled = effects.filter((effect) => effect.is(toggle)).map(({ value }) => value);
    if (!docChanged && toggled.length === 0) return before;
    const moved = positionsIn(before).map((at) => newDoc.lineAt(changes.mapPos(at, 1)).from);
    const starts = new Set(moved).symmetricDifference(new Set(toggled));
    return RangeSet.of([...starts].map((at) => MARK.range(at)), true);
  },
  provide: (field) => gutterLineClass.from(field),
});

const clicks = ViewPlugin.define((view) => {
  const listening = new AbortController();
  view.scrollDOM.addEventListener("click", ({ target, clientY }) => {
    if ((target as Element).closest(".cm-gutterElement") === null) return;
    toggleBreakpoint(view, view.lineBlockAtHeight(clientY - view.documentTop).from);
  }, listening);
  return { destroy: () => listening.abort() };
});

/** A click beside a line sets or clears a breakpoint there. F9 does the same. */
export const breakpoints: Extension = [
  marks,
  clicks,
  keymap.of([{ key: "F9", run: (view) => toggleBreakpoint(view) }]),
];

export function breakpointLinesIn(state: EditorState): number[] {
  const set = state.field(marks, false) ?? RangeSet.empty;
  return positionsIn(set).map((at) => state.doc.lineAt(at).number);
}

/** A breakpoint goes on the first line of the statement that has this position's line in it. */
export function toggleBreakpoint(
  view: EditorView,
  position = view.state.selection.main.head,
): boolean {
  const { state } = view;
  const line = state.doc.lineAt(position);
  const start = breakpointLinesIn(state).includes(line.number)
    ? line.from
    : stopAround(state, line);
  if (start === undefined) notify(NOTHING_RUNS, { brief: true });
  else view.dispatch({ effects: toggle.of(state.doc.lineAt(start).from) });
  return true;
}

function stopAround(state: EditorState, line: { from: number; text: string }): number | undefined {
  const indent = /^[\s}]*(else\s+)?/.exec(line.text)![0].length;
  if (indent === line.text.length) return undefined;
  const cursor = syntaxTree(state).cursorAt(line.from + indent, 1);
  if (cursor.name === "export") cursor.nextSibling();
  while (!STOPS.test(cursor.name)) {
    if (HOLDERS.includes(cursor.name) || !cursor.parent()) return undefined;
  }
  return cursor.from;
}

function positionsIn(set: RangeSet<GutterMarker>): number[] {
  const positions: number[] = [];
  for (const cursor = set.iter(); cursor.value; cursor.next()) positions.push(cursor.from);
  return positions;
}
