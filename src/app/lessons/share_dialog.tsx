import type { JSX } from "preact";
import { renderSVG } from "uqr";
import { type Lesson, numberOf } from "../../course/lesson.ts";
import { Dialog } from "../shell/dialog.tsx";
import { copyLink } from "../shell/files.ts";
import { Icon } from "../shell/icon.tsx";

/** Addresses that mean "this very computer" wherever they are opened. */
const PRIVATE_HOST = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/;
const QUIET_BORDER = 3;

interface ShareDialogProps {
  readonly lesson: Lesson;
  readonly number: number;
  readonly onClose: () => void;
}

/** A QR code and link to the current step, or how to share it where the class could not reach them. */
export function ShareDialog({ lesson, number, onClose }: ShareDialogProps): JSX.Element {
  const { protocol, hostname, href } = location;
  const isFile = protocol === "file:";
  const where = `Lessons, ${numberOf(lesson) ?? ""} “${lesson.title}”, step ${number}`;
  if (isFile || PRIVATE_HOST.test(hostname)) {
    return (
      <Dialog title="Only this computer can open this address" onClose={onClose}>
        <p>
          {isFile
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
      <button type="button" onClick={() => copyLink(href)}>
        <Icon name="link" />Copy the link
      </button>
    </Dialog>
  );
}
