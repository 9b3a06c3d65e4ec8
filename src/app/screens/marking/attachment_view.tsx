import type { JSX } from "preact";
import { MAX_SUBMISSION_BYTES } from "../../../formats/hand_in.ts";
import { pictureTypeOf } from "../../../formats/project/files.ts";
import { pictureAddress } from "../../../formats/project/packed.ts";
import { decodeText } from "../../../formats/text.ts";
import type { Piece } from "../../../marking/class/piece.ts";
import { download } from "../../shell/files.ts";
import { Icon } from "../../shell/icon.tsx";
import { useLoaded } from "../../shell/use_loaded.ts";

interface Opened {
  readonly bytes?: Uint8Array;
  readonly picture?: string;
  readonly text?: string;
  readonly problem?: string;
}

/** A student's attachment. It is shown as a picture or as plain text, so nothing in it can run. */
export function AttachmentView({ piece }: { piece: Piece }): JSX.Element {
  const { bytes, picture, text, problem } = useLoaded(() => open(piece), piece) ?? {};
  const name = piece.path.replace(/^.*\//, "");
  return (
    <section class="stack review-attachment" aria-label="Attachment" tabIndex={0}>
      <div class="row">
        <b class="grow">{piece.path}</b>
        {bytes && (
          <button
            type="button"
            onClick={() => download(name, bytes, "application/octet-stream")}
          >
            <Icon name="download" />Download
          </button>
        )}
      </div>
      {picture && <img src={picture} alt={`The attachment ${name}`} />}
      {text && <pre class="card">{text}</pre>}
      {problem && <p class="faint">{problem}</p>}
    </section>
  );
}

async function open({ path, message, read }: Piece): Promise<Opened> {
  let bytes: Uint8Array;
  try {
    bytes = await read!();
  } catch (error) {
    return { problem: (error as Error).message };
  }
  if (pictureTypeOf(path)) return { bytes, picture: pictureAddress(path, bytes) };
  try {
    return { bytes, text: message ?? decodeText(bytes).slice(0, MAX_SUBMISSION_BYTES) };
  } catch {
    return { bytes, problem: "This kind of file cannot be shown here. Download it to open it." };
  }
}
