import type { JSX } from "preact";
import { useRef } from "preact/hooks";

const STEPS_BACK: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** A field for one statement or expression. The arrow keys bring back the earlier ones. */
export function CodePad(
  { earlier, onLine }: { earlier: readonly string[]; onLine: (line: string) => void },
): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const linesBack = useRef(0);
  const submit = (event: Event): void => {
    event.preventDefault();
    const line = field.current!.value.trim();
    if (line !== "") onLine(line);
    field.current!.value = "";
    linesBack.current = 0;
  };
  const recall = (event: KeyboardEvent): void => {
    if (!(event.key in STEPS_BACK)) return;
    event.preventDefault();
    const wanted = linesBack.current + STEPS_BACK[event.key];
    linesBack.current = Math.max(0, Math.min(wanted, earlier.length));
    field.current!.value = earlier[earlier.length - linesBack.current] ?? "";
  };
  return (
    <form class="row code-pad" onSubmit={submit}>
      <input
        ref={field}
        class="grow"
        aria-label="Code pad"
        placeholder="Type a statement or an expression"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onKeyDown={recall}
      />
      <button type="submit">Try it</button>
    </form>
  );
}
