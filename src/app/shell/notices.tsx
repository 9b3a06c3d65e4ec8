import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "./icon.tsx";

const BRIEF_MILLISECONDS = 4_000;
const USUAL_MILLISECONDS = 15_000;
/** A notice that is younger than this is about the move to the new address, and goes along. */
const SAME_GESTURE_MILLISECONDS = 300;

interface NoticeOptions {
  readonly brief?: boolean;
  /** Takes back what the notice tells of. What it throws is the next notice. */
  readonly undo?: () => void;
}

const notice = signal<NoticeOptions & { readonly message: string; readonly time: number }>();

/** Tells the user something about what they just did, until they do the next thing. */
export function notify(message: string, options: NoticeOptions = {}): void {
  notice.value = { ...options, message, time: performance.now() };
}

/** Tells the user what went wrong. It fits the end of a promise. */
export function complain(error: Error): void {
  notify(error.message);
}

export function dismissNotice(): void {
  notice.value = undefined;
}

export function Notices(): JSX.Element {
  const shown = notice.value;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (shown === undefined) return;
    const isBeingRead = (): boolean => box.current!.matches(":hover, :focus-within");
    const timer = setInterval(
      () => isBeingRead() || dismissNotice(),
      shown.brief ? BRIEF_MILLISECONDS : USUAL_MILLISECONDS,
    );
    const moveOn = ({ target }: Event): void => {
      const isInside = target instanceof Node && box.current!.contains(target);
      const isOld = performance.now() - shown.time > SAME_GESTURE_MILLISECONDS;
      if (!isInside && isOld && notice.value === shown) dismissNotice();
    };
    const listening = new AbortController();
    addEventListener("hashchange", moveOn, listening);
    // An offer to undo outlasts a stray click.
    if (!shown.undo) addEventListener("pointerdown", moveOn, listening);
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [shown]);
  const undo = (): void => {
    dismissNotice();
    try {
      shown?.undo?.();
    } catch (error) {
      complain(error as Error);
    }
  };
  return (
    <div class="notices" role="status" ref={box}>
      {shown && (
        <p>
          {shown.message}
          {shown.undo && <button type="button" onClick={undo}>Undo</button>}
          <button type="button" class="quiet" aria-label="Dismiss" onClick={dismissNotice}>
            <Icon name="close" />
          </button>
        </p>
      )}
    </div>
  );
}
