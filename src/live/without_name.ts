import { parser } from "@lezer/javascript";
import { untakenName } from "../formats/untaken_name.ts";
import { NameForms } from "./name_forms.ts";
import type { SentCode } from "./protocol/fields.ts";

const TYPESCRIPT = parser.configure({ dialect: "ts" });
const IMPORTERS = ["ImportDeclaration", "ExportDeclaration", "DynamicImport"];
const IN_COMMENTS = "…";
const IN_PATHS = "student";
/** A folder's or a file's name, without the ending that says what kind of file it is. */
const STEM = /(?<=^|\/)[^/]+?(?=([._]test)?(\.ts)?(\/|$))/g;
/** Heirloom finds the program and its tests by these. */
const FIXED_STEMS = ["main", "test"];

/**
 * Leaves the student's name out of the comments, and out of the names of files and folders. To
 * change anything else could change the program.
 */
export function withoutName(code: SentCode, name: string): SentCode {
  const forms = new NameForms(name);
  const stems = newStemsFor(code.isProject ? Object.keys(code.files) : [], forms);
  const moved = (path: string): string => path.replace(STEM, (stem) => stems.get(stem) ?? stem);
  const files = Object.entries(code.files)
    .map(([path, text]) => [moved(path), rewritten(text, forms, moved)]);
  return { ...code, files: Object.fromEntries(files) };
}

/** No two stems get the same new one, so no file takes another's place. */
function newStemsFor(paths: readonly string[], forms: NameForms): Map<string, string> {
  const stems = new Set(paths.flatMap((path) => path.match(STEM) ?? []));
  const taken = new Set(stems);
  const newStems = new Map<string, string>();
  for (const stem of stems) {
    const plain = forms.replacedIn(stem, IN_PATHS);
    if (plain === stem || FIXED_STEMS.includes(stem)) continue;
    const free = untakenName(plain, (it) => taken.has(it), (number) => plain + number);
    taken.add(free);
    newStems.set(stem, free);
  }
  return newStems;
}

function rewritten(text: string, forms: NameForms, moved: (path: string) => string): string {
  let [done, position] = ["", 0];
  const replace = (from: number, to: number, change: (old: string) => string): void => {
    done += text.slice(position, from) + change(text.slice(from, to));
    position = to;
  };
  TYPESCRIPT.parse(text).iterate({
    enter({ name, from, to, node }): void {
      if (name === "LineComment" || name === "BlockComment") {
        replace(from, to, (comment) => forms.replacedIn(comment, IN_COMMENTS));
      } else if (name === "String" && IMPORTERS.includes(node.parent!.name)) {
        if (text[from + 1] === ".") replace(from + 1, to - 1, moved);
      }
    },
  });
  return done + text.slice(position);
}
