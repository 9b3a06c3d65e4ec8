import type { JSX } from "preact";
import { MAX_NAME_CHARACTERS } from "../../../../formats/hand_in.ts";
import { studentSlot } from "./standing.ts";

/** The name that goes on every hand-in. */
export function NameField(): JSX.Element {
  return (
    <label class="row">
      Your name
      <input
        name="name"
        required
        pattern=".*[\p{L}\p{N}].*"
        maxLength={MAX_NAME_CHARACTERS}
        autocomplete="name"
        value={studentSlot.value}
        onInput={(event) => studentSlot.set(event.currentTarget.value)}
      />
    </label>
  );
}
