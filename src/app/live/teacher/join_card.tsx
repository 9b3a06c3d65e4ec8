import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { TeacherLink } from "../../../live/links/teacher_link.ts";
import { QrCode } from "../../shell/qr_code.tsx";
import { linkTo } from "../../shell/route.ts";
import { studentCount } from "./wording.ts";

const chosenAddress = signal<string>();

/** The address at which the class reaches the server. Undefined until the server has said. */
export function addressOf({ invitation }: TeacherLink): string | undefined {
  const addresses = invitation?.addresses ?? [];
  return addresses.find((it) => it === chosenAddress.value) ?? addresses[0];
}

/** How to join, for the projector. */
export function JoinCard({ link }: { link: TeacherLink }): JSX.Element {
  const { identity, invitation, record } = link;
  const address = addressOf(link);
  if (!link.isConnected || !identity || !invitation || !address) {
    return <p class="caution" role="status">{link.refusal ?? "Connecting to the class server…"}</p>;
  }
  return (
    <div class="join-card">
      <QrCode
        address={address + linkTo("class", { code: identity.code })}
        label="A QR code that opens the class"
      />
      <div class="stack">
        <p>Scan the picture, or go to</p>
        <p class="join-address">{address.replace(/^http:\/\/|\/$/g, "")}</p>
        <p>and type the code</p>
        <p class="join-code">{identity.code.replace(/^.../, "$& ")}</p>
        <p role="status">
          {studentCount(record.students.length)} in the class.{record.isLocked && " It is locked."}
        </p>
        {invitation.addresses.length > 1 && (
          <select
            aria-label="This computer's address"
            value={address}
            onChange={({ currentTarget }) => chosenAddress.value = currentTarget.value}
          >
            {invitation.addresses.map((it) => <option key={it}>{it}</option>)}
          </select>
        )}
      </div>
    </div>
  );
}
