// Recognises what this release, or an earlier one, wrote. Only such a file may be replaced unasked.
import { isNamedByContent } from "../../formats/site_files.ts";
import { GAME_ELEMENT_ID } from "../../runs/published_game.ts";
import { DESCRIPTION } from "./page.ts";

/** A piece of text that each of these files has had in every release. */
const MARKS: Readonly<Record<string, RegExp>> = {
  "app.js": /offline-worker/,
  "app.css": /--faint-ink/,
  "offline.js": /`heirloom \$\{/,
  "licences.txt": /^== Heirloom ==/,
};

export function isPublishedGame(text: string): boolean {
  return isOurPage(text) &&
    text.includes(`<script type="application/json" id="${GAME_ELEMENT_ID}">`);
}

/** Whether `heirloom build` wrote this text under this name. */
export function isFromBuild(name: string, text: string): boolean {
  if (name.endsWith(".html")) return isOurPage(text) && !isPublishedGame(text);
  if (Object.hasOwn(MARKS, name)) return MARKS[name].test(text);
  return isNamedByContent(name) || /^course-\w+\.js$/.test(name);
}

function isOurPage(text: string): boolean {
  return text.startsWith("<!doctype html>") && text.includes(DESCRIPTION);
}
