import { Marked, type Token } from "marked";
import { MANUAL_PAGES, type ManualPage, type ManualSection } from "../../authoring/manual.ts";
import { slugOf } from "../../course/reading/names.ts";
import { escapeMarkup } from "../../xray/escape_markup.ts";
import { readProjectFile } from "../bundling/project_files.ts";

const DEEPEST_SECTION = 3;
const NAMES = Object.values(MANUAL_PAGES).flat();

/** The pages of `docs` that are for students and teachers, as the app shows them. */
export function readManual(): ManualPage[] {
  return NAMES.map((name) => {
    const marked = typesetterFor(name);
    const parts: Token[][] = [];
    for (const token of marked.lexer(readProjectFile("docs", `${name}.md`))) {
      if (token.type === "heading" && token.depth <= DEEPEST_SECTION) parts.push([]);
      parts.at(-1)!.push(token);
    }
    const sections = parts.map(([heading, ...rest]): ManualSection => {
      const title = "text" in heading ? heading.text.replaceAll("`", "") : "";
      return { title, anchor: anchorFor(title), html: marked.parser(rest) };
    });
    return { name, title: sections[0].title, sections };
  });
}

/** As code hosts make them, so that one link serves both. */
function anchorFor(title: string): string {
  return title.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-");
}

/** A link to what the app does not hold is shown as its words. */
function typesetterFor(page: string): Marked {
  return new Marked({
    renderer: {
      html: ({ text }) => escapeMarkup(text),
      image: () => "",
      link({ href, tokens }): string {
        const [words, route] = [this.parser.parseInline(tokens), routeFor(href, page)];
        return route ? `<a href="${escapeMarkup(route)}">${words}</a>` : words;
      },
    },
  });
}

function routeFor(href: string, from: string): string | undefined {
  if (/^\.\.\/lessons\/[^/]+\.md$/.test(href)) return `#/lessons/${slugOf(href)}`;
  const [isDoc, name = from, anchor] = /^(?:([\w-]+)\.md)?(?:#([\w-]+))?$/.exec(href) ?? [];
  if (!isDoc || !NAMES.includes(name)) return undefined;
  return `#/manual/${name}${anchor ? `?at=${anchor}` : ""}`;
}
