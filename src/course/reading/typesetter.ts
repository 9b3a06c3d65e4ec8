import { Marked, type Token, type Tokens } from "marked";
import { InputError } from "../../core/input_error.ts";
import { escapeMarkup } from "../../xray/escape_markup.ts";
import { Mistake } from "../mistake.ts";
import { lineWithin, type Piece, piecesOf } from "./markdown.ts";
import { slugOf } from "./names.ts";
import type { Surroundings } from "./surroundings.ts";

const WEB_ADDRESS = /^(https?:\/\/|mailto:)/i;
const GLOSSARY_LINK = /(?:^|\/)glossary\.md#([\w-]+)$/;
const LESSON_LINK = /^(?:\.\/)?([^/\\:#?]+\.md)$/i;
const LESSON_ROUTE = /^#\/lessons\/(?!glossary\b)([^/?]+)/;
const UNREAD_IMAGE = /!\[[^\]]*\]\([^)]* [^)]*\)/;

export const NOTES_LABEL = /^notes?$/i;
/** Blocks that hold an answer. Out of their place they are never shown as code. */
export const TELLING_LABEL = /^(predict|ts solution|ts (hidden )?checks|harmless)$/;
const WORKING_LABEL = /^(scene|quote|exercise|stage|(ts|java) (run|change|check|starter.*))$/;

/** Turns Markdown into HTML that can run no script: any HTML in it comes out as text. */
export class Typesetter {
  private piece: Pick<Piece, "raw" | "line"> = { raw: "", line: 0 };
  private isForTeacher = false;
  private liftedNotes = "";
  private readonly marked: Marked = new Marked<string, string>({
    renderer: {
      html: ({ text }) => escapeMarkup(text.replace(/<!--[^]*?-->/g, "").trim()),
      text: (token) => {
        if (!("tokens" in token) && UNREAD_IMAGE.test(token.raw)) {
          this.warn(token, "An image's name with a space in it goes between < and >.");
        }
        // After a tag such as <pre>, the parser would pass plain text through untouched.
        return "escaped" in token && token.escaped ? escapeMarkup(token.text) : false;
      },
      code: (token) => this.code(token),
      image: (token) => this.image(token),
      link: (token) => this.link(token),
    },
  });

  /** Only with `keepsNotes` does anybody call `takeNotes`. */
  constructor(
    private readonly surroundings: Surroundings = {},
    private readonly keepsNotes = false,
  ) {}

  pieces(pieces: readonly Piece[]): string {
    return pieces.map((piece) => {
      this.piece = piece;
      return this.marked.parser([piece]);
    }).join("");
  }

  /** Pieces that only the teacher sees, so that nothing need be kept out of them. */
  notes(pieces: readonly Piece[]): string {
    const { piece, isForTeacher } = this;
    this.isForTeacher = true;
    const html = this.pieces(pieces);
    [this.piece, this.isForTeacher] = [piece, isForTeacher];
    return html;
  }

  /** The `notes` blocks that were lifted out of the pieces since this was last called. */
  takeNotes(): string {
    const html = this.liftedNotes;
    this.liftedNotes = "";
    return html;
  }

  /** One line of Markdown, such as an option. */
  phrase(text: string, line: number): string {
    this.piece = { raw: text, line };
    return this.inline(this.marked.Lexer.lexInline(text.trim()));
  }

  /** Each item of a list by itself, with no paragraph around its first words. */
  items(list: Piece & Tokens.List): string[] {
    return list.items.map(({ tokens }) => {
      this.piece = list;
      return this.marked.parser(tokens).replace(/^<p>([^]*?)<\/p>\n/, "$1").trim();
    });
  }

  private inline(tokens: Token[]): string {
    return this.marked.Parser.parseInline(tokens, this.marked.defaults);
  }

  private code(token: Tokens.Code): string | false {
    const { lang = "", text, raw, codeBlockStyle } = token;
    const line = lineWithin(this.piece, raw);
    // A fence that is indented by four spaces is itself code to Markdown.
    if (codeBlockStyle === "indented" && /^\s*(```|~~~)\w/.test(text)) {
      const { piece } = this;
      const html = this.pieces(piecesOf(text, undefined, line));
      this.piece = piece;
      return html;
    }
    if (NOTES_LABEL.test(lang) && this.keepsNotes) {
      const html = this.notes(piecesOf(text, this.surroundings.warn, line + 1));
      if (this.isForTeacher) return html;
      this.liftedNotes += html;
      return "";
    }
    const isTelling = TELLING_LABEL.test(lang) || NOTES_LABEL.test(lang);
    if (!isTelling && !WORKING_LABEL.test(lang)) return false;
    const isLeftOut = isTelling && !this.isForTeacher;
    this.warn(
      token,
      `A "${lang}" block does nothing here, and is ${isLeftOut ? "left out" : "shown as text"}. ` +
        "It works only at the margin, under the heading that it belongs to.",
    );
    return isLeftOut && "";
  }

  private image(token: Tokens.Image): string {
    const { href, text } = token;
    if (/^(\w{2,}:|\/\/)/.test(href)) {
      throw this.mistake(token, "A lesson works offline. Save this image in the lesson's folder.");
    }
    if (text.trim() === "") {
      this.warn(token, "Say what this image shows between its [ and ], for those who cannot see.");
    }
    try {
      const address = this.surroundings.imageAt?.(decoded(href)) ?? "";
      return `<img src="${address}" alt="${escapeMarkup(text)}"${titleOf(token)}>`;
    } catch (error) {
      throw error instanceof InputError ? this.mistake(token, error.message) : error;
    }
  }

  private link(token: Tokens.Link): string {
    const { glossary, lessonCalled } = this.surroundings;
    const { href } = token;
    const html = this.inline(token.tokens);
    const anchor = (attributes: string): string => `<a ${attributes}${titleOf(token)}>${html}</a>`;
    const term = GLOSSARY_LINK.exec(href)?.[1] ?? /^#([\w-]+)$/.exec(href)?.[1];
    if (term !== undefined) {
      if (glossary && !Object.hasOwn(glossary, term)) {
        throw this.mistake(token, `The glossary has no "${term}".`);
      }
      return anchor(`class="term" href="#/lessons/glossary" data-term="${term}"`);
    }
    const file = LESSON_LINK.exec(decoded(href))?.[1];
    const route = file === undefined ? href : `#/lessons/${slugOf(file)}`;
    const slug = LESSON_ROUTE.exec(decoded(route))?.[1];
    if (slug !== undefined && lessonCalled && !lessonCalled(slug)) {
      this.warn(token, `There is no lesson "${file ?? slug}", so this link is shown as text.`);
      return html;
    }
    if (route.startsWith("#/")) return anchor(`href="${escapeMarkup(route)}"`);
    if (WEB_ADDRESS.test(href)) {
      return anchor(`href="${escapeMarkup(href)}" target="_blank" rel="noreferrer"`);
    }
    throw this.mistake(
      token,
      `A link goes to a web address, a lesson, the glossary or a route, not to "${href}".`,
    );
  }

  private mistake({ raw }: Token, cause: string): Mistake {
    return new Mistake(lineWithin(this.piece, raw), cause);
  }

  private warn(token: Token, cause: string): void {
    this.surroundings.warn?.(this.mistake(token, cause));
  }
}

function titleOf({ title }: Tokens.Link | Tokens.Image): string {
  return title ? ` title="${escapeMarkup(title)}"` : "";
}

/** Editors write `%20` for a space, and people write a bare `%`. */
function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}
