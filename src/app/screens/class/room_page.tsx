import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TeacherLink } from "../../../live/links/teacher_link.ts";
import { live } from "../../live/session.ts";
import { addressOf } from "../../live/teacher/join_card.tsx";
import { PollSoFar, RoomView } from "../../live/teacher/room_view.tsx";
import { Dialog } from "../../shell/dialog.tsx";
import { QrCode } from "../../shell/qr_code.tsx";

/** The room by itself, for a second window or another device. */
export function RoomPage({ link }: { link: TeacherLink }): JSX.Element {
  const [isPairing, setPairing] = useState(false);
  return (
    <div class="page teacher-notes">
      <header class="row">
        <h1 class="grow">The room</h1>
        {live.role === "teacher" && (
          <button
            type="button"
            disabled={!link.isConnected}
            onClick={() => setPairing(true)}
          >
            Use a phone or tablet
          </button>
        )}
      </header>
      <PollSoFar link={link} />
      <RoomView link={link} />
      {isPairing && <PairingDialog link={link} onClose={() => setPairing(false)} />}
    </div>
  );
}

function PairingDialog({ link, onClose }: { link: TeacherLink; onClose: () => void }): JSX.Element {
  const [isShown, setShown] = useState(false);
  const address = addressOf(link) + link.invitation!.secondScreenPath;
  return (
    <Dialog title="See the room on another device" onClose={onClose}>
      <p>
        Whoever opens this link can see every name, and can remove students. Keep it off the
        projector.
      </p>
      {isShown
        ? (
          <>
            <QrCode address={address} label="A QR code of the link below" />
            <p class="share-address">{address}</p>
          </>
        )
        : (
          <button type="button" class="primary" onClick={() => setShown(true)}>
            Only I can see this screen
          </button>
        )}
    </Dialog>
  );
}
