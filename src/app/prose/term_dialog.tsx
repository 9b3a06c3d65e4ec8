import { GLOSSARY } from "built:lessons";
import type { JSX } from "preact";
import { Dialog } from "../shell/dialog.tsx";
import { openTerm, RichText } from "./rich_text.tsx";

/** One term's explanation, over the lesson that used it. */
export function TermDialog(): JSX.Element | null {
  const entry = GLOSSARY[openTerm.value ?? ""];
  if (entry === undefined) return null;
  return (
    <Dialog title={entry.title} onClose={() => openTerm.value = undefined}>
      <div class="term-text">
        <RichText html={entry.html} />
      </div>
    </Dialog>
  );
}
