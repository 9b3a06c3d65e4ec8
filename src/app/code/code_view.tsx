import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { scrollToInterest } from "./scroll_to_interest.ts";
import { type Language, type Token, tokensOf } from "./tokens.ts";

const LINE_END = "\n";
const WRAP_INDENT = 2;

/** A stretch of the code, in characters from its start. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}

export interface CodeViewProps {
  readonly code: string;
  /** What a screen reader calls it. */
  readonly label: string;
  readonly language?: Language;
  /** Show only the lines that this touches. */
  readonly only?: Stretch;
  /** These lines get a band behind them. */
  readonly running?: Stretch;
  /** These very characters are marked. */
  readonly marked?: Stretch;
  readonly numbered?: boolean;
}

interface Line extends Stretch {
  readonly number: number;
}

/** Source code in colour, scrolled to whatever is marked or running. */
export function CodeView(props: CodeViewProps): JSX.Element {
  const { code, label, language, only, running, marked, numbered } = props;
  const stretches = [only, running, marked].flatMap((stretch) => [stretch?.start, stretch?.end]);
  // Kept between drawings, because the X-ray shows the same source over and over while a world plays.
  const lines = useMemo(() => colouredLines(props), [code, language, ...stretches]);
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => scrollToInterest(box.current!), [lines]);
  return (
    <pre
      ref={box}
      class={`code ${numbered ? "numbered" : ""}`}
      tabIndex={0}
      role="group"
      aria-label={label}
    >
      {lines}
    </pre>
  );
}

function colouredLines(
  { code, language = "ts", only, running, marked }: CodeViewProps,
): JSX.Element[] {
  const tokens = tokensOf(code, language);
  const lines = linesOf(code).filter((line) => only === undefined || touches(line, only));
  const indent = only ? code.slice(lines[0].start, lines[0].end).search(/\S/) : 0;
  return lines.map((line) => {
    const start = Math.min(line.end, line.start + indent);
    const hang = Math.max(0, code.slice(start, line.end).search(/\S/)) + WRAP_INDENT;
    return (
      <span
        key={line.number}
        class={`line ${running && touches(line, running) ? "running" : ""}`}
        data-number={line.number}
        style={{ "--hang": `${hang}ch` }}
      >
        {pieces(code, { start, end: line.end }, tokens, marked)}
        {LINE_END}
      </span>
    );
  });
}

function linesOf(code: string): Line[] {
  let start = 0;
  return code.trimEnd().split("\n").map((text, index) => {
    const line = { number: index + 1, start, end: start + text.length };
    start = line.end + 1;
    return line;
  });
}

function touches(line: Stretch, stretch: Stretch): boolean {
  return line.start < stretch.end && line.end >= stretch.start;
}

function pieces(
  code: string,
  line: Stretch,
  tokens: readonly Token[],
  marked?: Stretch,
): JSX.Element {
  const styled = (from: number, to: number): (JSX.Element | string)[] => {
    const parts: (JSX.Element | string)[] = [];
    let at = from;
    for (const token of tokens.filter(({ start, end }) => end > from && start < to)) {
      const [start, end] = [Math.max(token.start, from), Math.min(token.end, to)];
      parts.push(code.slice(at, start), <span class={token.style}>{code.slice(start, end)}</span>);
      at = end;
    }
    return [...parts, code.slice(at, to)];
  };
  if (marked === undefined || !touches(line, marked)) return <>{styled(line.start, line.end)}</>;
  const [start, end] = [Math.max(marked.start, line.start), Math.min(marked.end, line.end)];
  return (
    <>
      {styled(line.start, start)}
      <mark>{styled(start, end)}</mark>
      {styled(end, line.end)}
    </>
  );
}
