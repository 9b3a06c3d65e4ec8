import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { IconButton } from "./icon_button.tsx";

const warnings = signal<readonly string[]>([]);
const dismissed = new Set<string>();

/** Tells the user of lasting trouble with their work, in a strip that covers nothing. */
export function warn(message: string): void {
  const shown = warnings.peek();
  if (!shown.includes(message) && !dismissed.has(message)) warnings.value = [...shown, message];
}

export function Warnings(): JSX.Element {
  const dismiss = (message: string): void => {
    dismissed.add(message);
    warnings.value = warnings.value.filter((shown) => shown !== message);
  };
  return (
    <div class="warnings" role="status">
      {warnings.value.map((message) => (
        <p key={message} class="row caution">
          <span class="grow">{message}</span>
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(message)} />
        </p>
      ))}
    </div>
  );
}
