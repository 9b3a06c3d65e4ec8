import type { Glossary } from "../lesson.ts";
import { piecesOf, sectionsOf } from "./markdown.ts";
import { Typesetter } from "./typesetter.ts";

/** Reads a page with a `##` heading for each term. Anchors are made as code hosts make them. */
export function readGlossary(text: string): Glossary {
  const typesetter = new Typesetter();
  return Object.fromEntries(
    sectionsOf(piecesOf(text)).sections.map(({ title, pieces }) => [
      title.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"),
      { title, html: typesetter.pieces(pieces) },
    ]),
  );
}
