import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Hierarchy } from "../../../xray/hierarchy.ts";
import { ChainPicker } from "../../code/chain_picker.tsx";
import { CodeView } from "../../code/code_view.tsx";
import { Dialog } from "../../shell/dialog.tsx";

interface SourceDialogProps {
  readonly hierarchy: Hierarchy;
  readonly className: string;
  readonly onClose: () => void;
}

/** A class's real source, with its ancestors a click away. */
export function SourceDialog({ hierarchy, className, onClose }: SourceDialogProps): JSX.Element {
  const chain = hierarchy.chainOf(className);
  const [shown, setShown] = useState(chain[0]);
  const { file } = shown.span;
  return (
    <Dialog title={`The source of ${shown.name}`} onClose={onClose}>
      <ChainPicker chain={chain} chosen={shown} onChoose={setShown} />
      <CodeView code={hierarchy.fileText(file)} only={shown.span} label={file} numbered />
      <p class="faint">
        <code>{file}</code>
      </p>
    </Dialog>
  );
}
