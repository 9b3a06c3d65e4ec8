import { signal } from "@preact/signals";
import type { JSX } from "preact";

/** The glossary term whose explanation is open. */
export const openTerm = signal<string>();

/** HTML from a lesson. A link to the glossary opens the term in place. */
export function RichText(
  { html, inline = false }: { html: string; inline?: boolean },
): JSX.Element {
  const Tag = inline ? "span" : "div";
  const openIfTerm = (event: Event): void => {
    const term = (event.target as Element).closest<HTMLElement>("[data-term]")?.dataset.term;
    if (term === undefined) return;
    event.preventDefault();
    openTerm.value = term;
  };
  // deno-lint-ignore react-no-danger -- the build's `Typesetter` has turned any HTML in it into text.
  return <Tag class="rich" onClick={openIfTerm} dangerouslySetInnerHTML={{ __html: html }} />;
}
