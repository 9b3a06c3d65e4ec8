import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { withCommas } from "../../../../core/with_commas.ts";
import { bytesIn, type Content, pictureTypeOf } from "../../../../formats/project/files.ts";
import { pictureAddress } from "../../../../formats/project/packed.ts";

/** Stands where the text would be, for a picture or any other file that is not edited here. */
export function FileViewer({ path, content }: { path: string; content?: Content }): JSX.Element {
  const address = useMemo(
    () => content !== undefined && pictureTypeOf(path) && pictureAddress(path, content),
    [path, content],
  );
  return (
    <div class="card file-viewer">
      {address && <img src={address} alt={path} />}
      <p class="faint">
        {content === undefined
          ? "This project has no files yet."
          : `${withCommas(bytesIn(content).length)} bytes. It goes wherever the project goes.`}
      </p>
    </div>
  );
}
