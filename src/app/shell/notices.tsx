import type { JSX } from "preact";
import { Icon } from "./icon.tsx";
import { Signal, useSignal } from "./signal.ts";

const MAX_NOTICES = 3;
const BRIEF_MILLISECONDS = 4_000;

const notices = new Signal<readonly string[]>([]);

/** Tells the user something, until they dismiss it. A `brief` notice goes by itself. */
export function notify(message: string, { brief = false } = {}): void {
  notices.set([...notices.value.filter((shown) => shown !== message), message].slice(-MAX_NOTICES));
  if (brief) setTimeout(() => dismiss(message), BRIEF_MILLISECONDS);
}

/** Tells the user what went wrong. It fits the end of a promise. */
export function complain(error: Error): void {
  notify(error.message);
}

function dismiss(message: string): void {
  notices.set(notices.value.filter((shown) => shown !== message));
}

export function Notices(): JSX.Element {
  return (
    <div class="notices" role="status">
      {useSignal(notices).map((message) => (
        <p key={message}>
          {message}
          <button type="button" class="quiet" aria-label="Dismiss" onClick={() => dismiss(message)}>
            <Icon name="close" />
          </button>
        </p>
      ))}
    </div>
  );
}
