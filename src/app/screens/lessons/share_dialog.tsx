import type { JSX } from "preact";
import { renderSVG } from "uqr";
import { type Lesson, numberOf } from "../../../course/lesson.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { copyLink } from "../../shell/files.ts";
import { Icon } from "../../shell/icon.tsx";
import { reachOf } from "../../shell/link_reach.ts";

const QUIET_BORDER = 3;

interface ShareDialogProps {
  readonly lesson: Lesson;
  readonly number: number;
  readonly onClose: () => void;
}

/** A QR code and link to the current step, or how to share it where the class could not reach them. */
export function ShareDialog({ lesson, number, onClose }: ShareDialogProps): JSX.Element {
  const { href } = location;
  const reach = reachOf(location);
  const copyButton = (
    <button type="button" onClick={() => copyLink(href)}>
      <Icon name="link" />Copy the link
    </button>
  );
  const where = `Lessons, ${numberOf(lesson) ?? ""} “${lesson.title}”, step ${number}`;
  if (reach !== "others") {
    return (
      <Dialog title="Only this computer can open this address" onClose={onClose}>
        <p>
          {reach === "file"
            ? "Heirloom is running from a file here."
            : "Heirloom is being served to this computer alone."}{" "}
          To bring the class along, do one of these:
        </p>
        <ul class="share-ways">
          <li>
            Hand out <code>heirloom.html</code> on a shared drive or USB stick.{" "}
            <code>heirloom build --out site</code> writes it.
          </li>
          <li>
            Start with <code>heirloom --host 0.0.0.0</code>{" "}
            and open the network address that it prints. This window then shows a QR code.
          </li>
          <li>
            Put the built <code>site</code> folder on any web server.
          </li>
        </ul>
        <p class="share-address">Then go to {where}.</p>
        <p>Or send the link, for each student to paste into “Open a link” at the top.</p>
        {copyButton}
      </Dialog>
    );
  }
  const code = `data:image/svg+xml,${
    encodeURIComponent(renderSVG(href, { border: QUIET_BORDER }))
  }`;
  return (
    <Dialog title={where} onClose={onClose}>
      <img class="share-code" src={code} alt="A QR code of the address below" />
      <p class="share-address">{href}</p>
      {copyButton}
    </Dialog>
  );
}
