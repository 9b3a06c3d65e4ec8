import type { JSX } from "preact";
import { writeWorld } from "../../formats/world_file.ts";
import type { Row } from "../../worlds/shadowlife/mod.ts";
import { copyLink, download } from "../shell/files.ts";
import { Icon } from "../shell/icon.tsx";
import { complain } from "../shell/notices.tsx";
import { packForLink } from "../storage/links.ts";
import { lifeLink } from "./links.ts";
import { LINK_VERSION } from "./saved_work.ts";

/** Buttons that take a world out of the page, as a file or a link. */
export function Sharing({ name, rows }: { name: string; rows: readonly Row[] }): JSX.Element {
  const save = (): void => download(`${name}.csv`, writeWorld(rows), "text/csv");
  const share = (): Promise<void> =>
    packForLink(writeWorld(rows), LINK_VERSION).then(
      (world) => copyLink(lifeLink({ name, world })),
      complain,
    );
  return (
    <>
      <button type="button" onClick={save}>
        <Icon name="download" />Save
      </button>
      <button type="button" onClick={share}>
        <Icon name="link" />Link
      </button>
    </>
  );
}
