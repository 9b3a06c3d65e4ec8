import { Marked, type Token } from "marked";
import { escapeMarkup } from "../../xray/escape_markup.ts";
import type { Glossary } from "../lesson.ts";
import { Mistake } from "../mistake.ts";

const WEB_ADDRESS = /^(https?:\/\/|mailto:)/i;
const GLOSSARY_LINK = /(?:^|\/)glossary\.md#([\w-]+)$/;
const LESSON_LINK = /^(?:\.\/)?([\w-]+)\.md$/;

/** A top-level piece of a Markdown file, and the line that it starts on. */
export type Piece = Token & { readonly line: number };

/** Splits Markdown into its top-level pieces, however its lines end. */
export function piecesOf(text: string): Piece[] {
  // Text pasted from a web page brings no-break spaces, which look like any other.
  const clean = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n").replaceAll("\u00A0", " ");
  let line = 1;
  return new Marked().lexer(clean).flatMap((token) => {
    const piece = { ...token, line };
    line += token.raw.split("\n").length - 1;
    return token.type === "space" || token.type === "def" ? [] : [piece];
  });
}

/** Turns Markdown into HTML that can run no script: any HTML in it comes out as text. */
export class Typesetter {
  private line = 0;
  private readonly marked: Marked = new Marked<string, string>({
    renderer: {
      html: ({ text }) => /^<!--[^]*-->\s*$/.test(text) ? "" : escapeMarkup(text),
      // After a tag such as <pre>, the parser would pass plain text through untouched.
      text: (token) => "escaped" in token && token.escaped ? escapeMarkup(token.text) : false,
      image: () => {
        throw new Mistake(this.line, "A lesson cannot hold images. Its scenes are its pictures.");
      },
      link: ({ href, tokens }) =>
        this.link(href, this.marked.Parser.parseInline(tokens, this.marked.defaults)),
    },
  });

  /** With no glossary, links to it are not checked. */
  constructor(private readonly glossary?: Glossary) {}

  pieces(pieces: readonly Piece[]): string {
    return pieces.map((piece) => {
      this.line = piece.line;
      return this.marked.parser([piece]);
    }).join("");
  }

  /** One line of Markdown, such as an option. */
  phrase(text: string, line: number): string {
    this.line = line;
    const tokens = this.marked.Lexer.lexInline(text.trim());
    return this.marked.Parser.parseInline(tokens, this.marked.defaults);
  }

  private link(href: string, html: string): string {
    const term = GLOSSARY_LINK.exec(href)?.[1] ?? /^#([\w-]+)$/.exec(href)?.[1];
    if (term !== undefined) {
      if (this.glossary && !Object.hasOwn(this.glossary, term)) {
        throw new Mistake(this.line, `The glossary has no "${term}".`);
      }
      return `<a class="term" href="#/lessons/glossary" data-term="${term}">${html}</a>`;
    }
    const lesson = LESSON_LINK.exec(href)?.[1];
    if (lesson !== undefined) return `<a href="#/lessons/${lesson}">${html}</a>`;
    if (href.startsWith("#/")) return `<a href="${escapeMarkup(href)}">${html}</a>`;
    if (WEB_ADDRESS.test(href)) {
      return `<a href="${escapeMarkup(href)}" target="_blank" rel="noreferrer">${html}</a>`;
    }
    throw new Mistake(
      this.line,
      `A link goes to a web address, a lesson, the glossary or a route, not to "${href}".`,
    );
  }
}

/** Splits pieces at each `##` heading. What comes before the first is the opening. */
export function sectionsOf(pieces: readonly Piece[]): { opening: Piece[]; sections: Section[] } {
  const opening: Piece[] = [];
  const sections: Section[] = [];
  for (const piece of pieces) {
    if (piece.type === "heading" && piece.depth === 2) {
      sections.push({ title: piece.text.replaceAll("`", ""), line: piece.line, pieces: [] });
    } else (sections.at(-1)?.pieces ?? opening).push(piece);
  }
  return { opening, sections };
}

export interface Section {
  readonly title: string;
  readonly line: number;
  readonly pieces: Piece[];
}
