import type { JSX } from "preact";
import { type Lesson, numberOf } from "../../../course/lesson.ts";
import { live } from "../../live/session.ts";
import { JoinCard } from "../../live/teacher/join_card.tsx";
import { Dialog } from "../../shell/dialog.tsx";
import { copyLink } from "../../shell/files.ts";
import { Icon } from "../../shell/icon.tsx";
import { reachOf } from "../../shell/link_reach.ts";
import { QrCode } from "../../shell/qr_code.tsx";

interface ShareDialogProps {
  readonly lesson: Lesson;
  readonly number: number;
  readonly onClose: () => void;
}

/** A QR code and link to the current step, or how to share it where the class could not reach them. */
export function ShareDialog({ lesson, number, onClose }: ShareDialogProps): JSX.Element {
  if (live.teacher) {
    return (
      <Dialog title="Join the class" onClose={onClose}>
        <JoinCard link={live.teacher} />
      </Dialog>
    );
  }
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
            Start with <code>heirloom class</code>. Your students then follow you, and can vote.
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
  return (
    <Dialog title={where} onClose={onClose}>
      <QrCode address={href} label="A QR code of the address below" />
      <p class="share-address">{href}</p>
      {copyButton}
    </Dialog>
  );
}
