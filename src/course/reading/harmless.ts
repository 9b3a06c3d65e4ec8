import type { HarmlessBreak, Listing } from "../exercise.ts";
import { Mistake } from "../mistake.ts";

/** Reads a `harmless` block: breaks, one a line, and indented under them their reason. */
export function readHarmless(block: Listing | undefined): HarmlessBreak[] {
  if (block === undefined) return [];
  const groups: { breaks: { name: string; line: number }[]; reason: string[] }[] = [];
  for (const [index, text] of block.code.split("\n").entries()) {
    if (text.trim() === "") continue;
    const line = block.line + index + 1;
    const last = groups.at(-1);
    if (/^\s/.test(text)) {
      if (last === undefined) throw new Mistake(line, "A break is not indented. Its reason is.");
      last.reason.push(text.trim());
    } else if (last?.reason.length === 0) last.breaks.push({ name: text.trim(), line });
    else groups.push({ breaks: [{ name: text.trim(), line }], reason: [] });
  }
  return groups.flatMap(({ breaks, reason }) => {
    if (reason.length > 0) return breaks.map((it) => ({ ...it, reason: reason.join(" ") }));
    throw new Mistake(breaks[0].line, "Say why this break is harmless, on an indented line below.");
  });
}
