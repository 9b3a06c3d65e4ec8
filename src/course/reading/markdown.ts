import { Lexer, Marked, type Token, type Tokens } from "marked";
import { Mistake } from "../mistake.ts";
import type { Surroundings } from "./surroundings.ts";

const COMMENT = /^ {0,3}<!--[^]*?-->/;
const OPENING_FENCE = /^ {0,3}(`{3,}|~{3,})/;

/** A top-level piece of a Markdown file, and the line that it starts on. */
export type Piece = Token & { readonly line: number };

export interface Section {
  readonly title: string;
  readonly line: number;
  readonly pieces: Piece[];
}

/** A tag starts no block of HTML, which would swallow the fenced blocks under it as text. */
const MARKDOWN = new Marked({
  tokenizer: {
    html: (source) => {
      const raw = COMMENT.exec(source)?.[0];
      return raw ? { type: "html", block: true, pre: false, raw, text: raw } : undefined;
    },
  },
});

/** Splits Markdown into its top-level pieces, however its lines end. */
export function piecesOf(text: string, warn?: Surroundings["warn"], firstLine = 1): Piece[] {
  // Text pasted from a web page brings no-break spaces, which look like any other.
  const clean = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n").replaceAll("\u00A0", " ");
  let [offset, line] = [0, firstLine];
  const pieces = new Lexer(MARKDOWN.defaults).lex(clean).map((token): Piece => {
    // The lexer drops a repeated definition, so the pieces do not add up to the text.
    const start = Math.max(offset, clean.indexOf(token.raw.split("\n")[0], offset));
    const piece = { ...token, line: line + lineEndsIn(clean.slice(offset, start)) };
    [offset, line] = [start + token.raw.trimEnd().length, piece.line];
    line += lineEndsIn(clean.slice(start, offset));
    return piece;
  });
  if (warn) pieces.flatMap((piece) => doubtAbout(piece, clean) ?? []).forEach((it) => warn(it));
  return pieces.filter(({ type }) => type !== "space" && type !== "def");
}

/** The line on which something inside a piece starts. */
export function lineWithin(piece: Pick<Piece, "raw" | "line">, raw: string): number {
  const start = piece.raw.indexOf(raw.trim().split("\n")[0]);
  return piece.line + lineEndsIn(piece.raw.slice(0, Math.max(0, start)));
}

/** Splits pieces at each `##` heading. What comes before the first is the opening. */
export function sectionsOf(
  pieces: readonly Piece[],
  alsoStartsOne: (heading: Tokens.Heading) => boolean = () => false,
): { opening: Piece[]; sections: Section[] } {
  const opening: Piece[] = [];
  const sections: Section[] = [];
  for (const piece of pieces) {
    if (piece.type === "heading" && (piece.depth === 2 || alsoStartsOne(piece as Tokens.Heading))) {
      sections.push({ title: piece.text.replaceAll("`", ""), line: piece.line, pieces: [] });
    } else (sections.at(-1)?.pieces ?? opening).push(piece);
  }
  return { opening, sections };
}

function lineEndsIn(text: string): number {
  return text.split("\n").length - 1;
}

/** Markdown has no errors, so these slips would hide text or show it without a word. */
function doubtAbout(piece: Piece, text: string): Mistake | undefined {
  if (piece.type === "code") return doubtAboutFences(piece);
  if (piece.type === "table") return doubtAboutCells(piece, piece.header.length);
  if (piece.type !== "def" || text.toLowerCase().split(`[${piece.tag}]`).length > 2) return;
  return new Mistake(piece.line, "This line is read as the address of a link, and is not shown.");
}

function doubtAboutFences({ raw, line }: Piece): Mistake | undefined {
  const fence = OPENING_FENCE.exec(raw)?.[1];
  if (fence === undefined) return undefined;
  const lines = raw.trimEnd().split("\n").slice(1).map((it) => it.trim());
  const inner = lines.findIndex((it) => it.startsWith(fence) && /\w/.test(it));
  if (inner >= 0) {
    return new Mistake(
      line + 1 + inner,
      `The block from line ${line} is still open here. Close it, or give it a longer fence.`,
    );
  }
  if (lines.at(-1)?.startsWith(fence)) return undefined;
  return new Mistake(line, "This block is never closed, so it takes in the rest of the file.");
}

function doubtAboutCells({ raw, line }: Piece, columns: number): Mistake | undefined {
  const row = raw.split("\n").findIndex((it) =>
    it.trim().replace(/^\||\|$/g, "").split(/(?<!\\)\|/).length > columns
  );
  if (row < 0) return undefined;
  return new Mistake(
    line + row,
    "This row has more cells than the heading, and the last is not shown. In a cell, write \\| for |.",
  );
}
