import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import { CodeView } from "../code/code_view.tsx";
import { Dialog } from "../shell/dialog.tsx";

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
      <div class="row">
        {chain.map((info, index) => (
          <span key={info.name} class="row">
            {index > 0 && <code>extends</code>}
            <button type="button" aria-pressed={info === shown} onClick={() => setShown(info)}>
              {info.name}
            </button>
          </span>
        ))}
      </div>
      <CodeView code={hierarchy.fileText(file)} only={shown.span} label={file} numbered />
      <p class="faint">
        <code>{file}</code>
      </p>
    </Dialog>
  );
}
