import type { JSX } from "preact";

/** A sentence with `code` and **bold** in it. Everything else stays text. */
export function MarkedWords({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split(/(`[^`]+`|\*\*[^*]+\*\*)/).map((part, at) => {
        if (at % 2 === 0) return part;
        return part.startsWith("`")
          ? <code key={at}>{part.slice(1, -1)}</code>
          : <b key={at}>{part.slice(2, -2)}</b>;
      })}
    </>
  );
}
