import type { JSX } from "preact";
import { InputError } from "../../../core/input_error.ts";
import { MAX_SOURCE_CHARACTERS, TOO_LONG } from "../../../compiler/advice/diagnostic.ts";
import { handInFrom, looksLikeHandIn, requireSubmissionSize } from "../../../formats/hand_in.ts";
import { recoverMissingPart } from "../../shell/missing_part.ts";
import { claimsToBeWorkFile, readWorkFile } from "../../../formats/work_file.ts";
import { bytesOf, chooseFile, download } from "../../shell/files.ts";
import { IconButton } from "../../shell/icon_button.tsx";
import { complain } from "../../shell/notices.tsx";
import { useFileDrop } from "../../shell/use_file_drop.ts";
import { readEntry } from "../../storage/format.ts";
import { CODE_PREFIX, type Draft, draftFormat } from "./draft.ts";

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
        onClick={() => download(`${name}.ts`, draft.text)}
      />
    </>
  );
}

async function codeIn(file: File, name: string): Promise<string> {
  requireSubmissionSize(file.size);
  const { decodeText } = await import("../../../formats/text.ts").catch(recoverMissingPart);
  const text = decodeText(await bytesOf(file));
  const code = claimsToBeWorkFile(text)
    ? keptCodeIn(text)
    : looksLikeHandIn(file.name, text)
    ? handInFrom(text).work[name]
    : text;
  if (code === undefined) throw new InputError("That file has no code for this page.");
  if (code.length > MAX_SOURCE_CHARACTERS) throw new InputError(TOO_LONG);
  return code;
}

/** The code in a copy that was downloaded from My work. */
function keptCodeIn(text: string): string | undefined {
  const [[name, entry] = ["", ""], ...others] = Object.entries(readWorkFile(text).entries);
  if (others.length > 0 || !name.startsWith(CODE_PREFIX)) {
    throw new InputError("That file is not a piece of code. Import it under My work.");
  }
  const reading = readEntry(draftFormat(name), entry);
  return "value" in reading ? reading.value ?? undefined : undefined;
}
