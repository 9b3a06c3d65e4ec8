import type { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import type { Overridable, OverrideMenu } from "../../compiler/advice/overrides.ts";
import { Dialog } from "../shell/dialog.tsx";
import { MarkedWords } from "../shell/marked_words.tsx";

interface OverrideDialogProps {
  readonly menu: OverrideMenu;
  readonly view: EditorView;
  readonly onClose: () => void;
}

/** The inherited members of a class. Picking one writes a first version of it. */
export function OverrideDialog({ menu, view, onClose }: OverrideDialogProps): JSX.Element {
  const insert = ({ lines }: Overridable): void => {
    const before = view.state.sliceDoc(0, menu.closing).trimEnd();
    const gap = before.endsWith("{") ? "\n" : "\n\n";
    const [opening, body, closing] = lines.map((line) => `  ${line}`);
    const upToCursor = `${gap}${opening}\n${body}`;
    view.dispatch({
      changes: { from: before.length, to: menu.closing, insert: `${upToCursor}\n${closing}\n` },
      selection: { anchor: before.length + upToCursor.length },
      scrollIntoView: true,
    });
    onClose();
  };
  return (
    <Dialog title={`What ${menu.className} can override`} onClose={onClose}>
      <div class="override-list">
        {menu.members.map((member) => (
          <button
            key={member.signature}
            type="button"
            onClick={() => insert(member)}
          >
            <span class="row">
              <code class="grow">{member.signature}</code>
              {member.isAbstract && <span class="tag altered">must be written</span>}
              <span class="tag">{member.owner}</span>
            </span>
            <span class="faint">
              <MarkedWords text={member.doc} />
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
