import type { JSX } from "preact";
import { InputError } from "../../core/input_error.ts";
import { MAX_SOURCE_CHARACTERS, TOO_LONG } from "../../compiler/advice/remark.ts";
import { readSubmission } from "../../formats/hand_in.ts";
import { bytesOf, chooseFile, download } from "../shell/files.ts";
import { IconButton } from "../shell/icon_button.tsx";
import { complain } from "../shell/notices.tsx";
import { useFileDrop } from "../shell/use_file_drop.ts";
import type { Draft } from "./draft.ts";

interface CodeFilesProps {
  readonly draft: Draft;
  /** The file's name, without `.ts`. For an exercise, its ID. */
  readonly name: string;
  readonly onOpen: (source: string) => void;
}

/** Downloads the code, and opens a chosen or dropped file in its place. */
export function CodeFiles({ draft, name, onOpen }: CodeFilesProps): JSX.Element {
  const open = (file: File | undefined): void =>
    void (file && codeIn(file, name).then(onOpen, complain));
  useFileDrop(open);
  return (
    <>
      <IconButton
        icon="open"
        label="Open a .ts file"
        onClick={() => chooseFile(".ts,.txt,.json").then(open)}
      />
      <IconButton
        icon="download"
        label="Download as .ts"
        onClick={() => download(`${name}.ts`, draft.source)}
      />
    </>
  );
}

async function codeIn(file: File, name: string): Promise<string> {
  const { source, work, problem } = await readSubmission(file.name, file.size, () => bytesOf(file));
  const code = source ?? work?.[name];
  if (code === undefined) {
    throw new InputError(problem ?? "That hand-in has no code for this page.");
  }
  if (code.length > MAX_SOURCE_CHARACTERS) throw new InputError(TOO_LONG);
  return code;
}
