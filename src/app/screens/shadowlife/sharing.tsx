import type { JSX } from "preact";
import { writeWorld } from "../../../formats/world_file.ts";
import type { Row } from "../../../worlds/shadowlife/mod.ts";
import { copyLink, download } from "../../shell/files.ts";
import { Icon } from "../../shell/icon.tsx";
import { complain } from "../../shell/notices.tsx";
import { packForLink } from "../../../formats/links.ts";
import { lifeLink } from "./links.ts";
import { LINK_VERSION } from "./saved_work.ts";

interface SharingProps {
  readonly name: string;
  readonly rows: readonly Row[];
  /** Asked first. It says why not, if the rows are not ready to go. */
  readonly isReady?: () => boolean;
}

/** Buttons that take a world out of the page, as a file or a link. */
export function Sharing({ name, rows, isReady = () => true }: SharingProps): JSX.Element {
  const save = (): void => download(`${name}.csv`, writeWorld(rows), "text/csv");
  const share = (): Promise<void> =>
    packForLink(writeWorld(rows), LINK_VERSION).then(
      (world) => copyLink(lifeLink({ name, world })),
      complain,
    );
  return (
    <>
      <button type="button" onClick={() => isReady() && save()}>
        <Icon name="download" />Download
      </button>
      <button type="button" onClick={() => isReady() && share()}>
        <Icon name="link" />Link
      </button>
    </>
  );
}
