import type { JSX } from "preact";
import type { Presenting } from "./presenting.ts";

/** Covers everything while the presenter has blanked the screen. */
export function BlankScreen({ presenter }: { presenter: Presenting }): JSX.Element | null {
  if (!presenter.isBlank) return null;
  return (
    <button
      type="button"
      class="blank"
      aria-label="Show the screen again"
      onClick={presenter.toggleBlank}
    />
  );
}
