import type { JSX } from "preact";
import type { Hierarchy } from "../../../xray/hierarchy.ts";
import type { DiagramChoice } from "../../../xray/uml/choice.ts";
import { diagramOf } from "../../../xray/uml/diagram.ts";
import { FORMATS } from "../../../xray/uml/formats.ts";
import { download } from "../../shell/files.ts";
import { Icon } from "../../shell/icon.tsx";

interface ExportButtonsProps {
  readonly hierarchy: Hierarchy;
  readonly choice: DiagramChoice;
  /** The file's name, without its ending. */
  readonly name: string;
}

/** Downloads a diagram, in each format. */
export function ExportButtons({ hierarchy, choice, name }: ExportButtonsProps): JSX.Element {
  return (
    <>
      {Object.values(FORMATS).map(({ title, extension, write }) => (
        <button
          key={title}
          type="button"
          onClick={async () =>
            download(`${name}.${extension}`, await write(diagramOf(hierarchy, choice)))}
        >
          <Icon name="download" />
          {title}
        </button>
      ))}
    </>
  );
}
