import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ChainPicker } from "../../code/chain_picker.tsx";
import { CodeView } from "../../code/code_view.tsx";
import { TEXTBOOK } from "../../code/textbook.ts";

/** A class and its ancestors, with the real source of whichever is chosen. */
export function Lineage({ kind }: { kind: string }): JSX.Element {
  const chain = TEXTBOOK.chainOf(kind);
  const [shown, setShown] = useState(chain[0]);
  const code = TEXTBOOK.fileText(shown.span.file);
  const overrides = shown.members.flatMap((member) => TEXTBOOK.overriddenBy(member)?.id ?? []);
  return (
    <section class="stack almanac-source" aria-label="Superclasses and source">
      <ChainPicker chain={chain} chosen={shown} onChoose={setShown} />
      <p class="row">
        {overrides.length === 0 ? `${shown.name} overrides nothing.` : `${shown.name} overrides`}
        {overrides.map((id) => <code key={id} class="almanac-override">{id}</code>)}
      </p>
      <CodeView code={code.trimEnd()} label={`The source of ${shown.name}`} numbered />
      <code class="faint">{shown.span.file}</code>
    </section>
  );
}
