import type { JSX } from "preact";
import { InputError } from "../../core/input_error.ts";
import { adviser } from "../code/page_adviser.ts";
import { NameDialog } from "../shell/name_dialog.tsx";
import type { Edit } from "../../compiler/code.ts";
import type { Buffers } from "./buffers.ts";

/** Makes the edits of a rename. A project does more, such as renaming a class's picture. */
export type Rename = (edits: readonly Edit[], from: string, to: string) => void | Promise<void>;

interface RenameDialogProps {
  readonly buffers: Buffers;
  /** The name at the cursor. */
  readonly name: string;
  readonly onRename: Rename;
  readonly onClose: () => void;
}

export function RenameDialog({ buffers, name, onRename, onClose }: RenameDialogProps): JSX.Element {
  const rename = async (newName: string): Promise<void> => {
    if (newName === name) return;
    const { files: { source }, cursor, path } = buffers;
    const answer = await adviser.ask("rename", source, cursor, path, newName);
    if ("refusal" in answer) throw new InputError(answer.refusal);
    if (source !== buffers.files.source) throw new InputError("The code has changed. Try again.");
    await onRename(answer.edits, name, newName);
  };
  return (
    <NameDialog
      title={`Rename ${name} everywhere`}
      label="New name"
      initial={name}
      action="Rename"
      onSubmit={rename}
      onClose={onClose}
    />
  );
}
