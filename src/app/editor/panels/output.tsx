import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** What a learner's code has logged, scrolled to its latest line. */
export function Output({ lines }: { lines: readonly string[] }): JSX.Element {
  const log = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => log.current!.scrollTo(0, log.current!.scrollHeight), [lines]);
  return (
    <pre class="testbed-log" ref={log} role="group" aria-label="Output" tabIndex={0}>
      {lines.join("\n")}
    </pre>
  );
}
