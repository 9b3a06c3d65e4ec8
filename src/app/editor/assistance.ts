import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { hoverTooltip, type Tooltip } from "@codemirror/view";
import type { Suggestion } from "../../compiler/advice/adviser.ts";
import { adviser } from "../code/page_adviser.ts";
import type { Buffers } from "./buffers.ts";

/** Completion, which imports what it completes, and a name's type under the pointer. */
export function assistance(buffers: Buffers): Extension {
  return [
    autocompletion({ override: [(context) => suggest(context, buffers)], icons: false }),
    hoverTooltip((_view, position) => describe(position, buffers)),
  ];
}

/** CodeMirror throws if a late answer for the last file finds no completion in this one. */
export const noAssistance: Extension = autocompletion();

async function suggest(
  context: CompletionContext,
  buffers: Buffers,
): Promise<CompletionResult | null> {
  const word = context.matchBefore(/\w*/)!;
  if (word.text === "" && !context.explicit && !context.matchBefore(/\w\.|\)\./)) return null;
  const { files, path } = buffers;
  const found = await adviser.ask("suggest", files.source, context.pos, path).catch(() => []);
  const optionFor = ({ name, kind, edits }: Suggestion): Completion => ({
    label: name,
    detail: kind === "alias" ? "" : kind,
    apply: edits && ((view, _option, from, to): void => {
      view.dispatch(insertCompletionText(view.state, name, from, to));
      const growth = view.state.doc.length - context.state.doc.length;
      buffers.apply(
        edits.map((edit) =>
          edit.file === path && edit.start > from
            ? { ...edit, start: edit.start + growth, end: edit.end + growth }
            : edit
        ),
      );
    }),
  });
  return { from: word.from, options: found.map(optionFor), validFor: /^\w*$/ };
}

async function describe(position: number, { files, path }: Buffers): Promise<Tooltip | null> {
  const found = await adviser.ask("describe", files.source, position, path).catch(() => null);
  if (!found) return null;
  const dom = Object.assign(document.createElement("div"), { className: "editor-description" });
  dom.append(
    Object.assign(document.createElement("code"), { textContent: found.signature }),
    found.doc.replaceAll("`", ""),
  );
  return { pos: found.start, end: found.end, above: true, create: () => ({ dom }) };
}
