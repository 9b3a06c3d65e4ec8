import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Code, GUEST_FOLDER } from "../../compiler/code.ts";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import type { Span } from "../../xray/source_index.ts";
import { ClassReference } from "../reference/class_reference.tsx";
import { adviser } from "../code/page_adviser.ts";
import { TEXTBOOK } from "../code/textbook.ts";
import { Dialog } from "../shell/dialog.tsx";

/** Where the reference opens, among our classes and the learner's. */
export interface Topic {
  readonly hierarchy: Hierarchy;
  readonly className?: string;
  readonly memberName?: string;
}

/** The class or member that is named at a position, or else the class that the position is in. */
export async function topicAt(code: Code, position: number, path: string): Promise<Topic> {
  const hierarchy = TEXTBOOK.with(await adviser.ask("outline", code));
  const declared = await adviser.ask("findDefinition", code, position, path);
  const { file, start } = declared ?? { file: GUEST_FOLDER + path, start: position };
  const isAround = ({ span }: { span: Span }): boolean =>
    span.file === file && span.start <= start && start < span.end;
  const info = hierarchy.classes.find(isAround);
  return { hierarchy, className: info?.name, memberName: info?.members.find(isAround)?.name };
}

export function ReferenceDialog(
  { topic, onClose }: { topic: Topic; onClose: () => void },
): JSX.Element {
  const [shown, setShown] = useState(topic);
  return (
    <Dialog title="Class reference" onClose={onClose}>
      <ClassReference
        {...shown}
        className={shown.className}
        onChoose={(className) => setShown({ hierarchy: topic.hierarchy, className })}
      />
    </Dialog>
  );
}
