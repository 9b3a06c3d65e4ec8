import { closest } from "fastest-levenshtein";
import { existsSync } from "node:fs";
import { readProject } from "../build/projects/project_folder.ts";
import { MAX_PROJECT_CHARACTERS } from "../compiler/advice/diagnostic.ts";
import type { Compiler } from "../compiler/compiler.ts";
import { InputError } from "../core/input_error.ts";
import { withCommas } from "../core/with_commas.ts";
import { sourcesOf, textIn } from "../formats/project/texts.ts";
import { WORLD_NAMES } from "../library/recipes.ts";
import { Hierarchy } from "../xray/hierarchy.ts";
import type { SourceIndex } from "../xray/source_index.ts";
import { chooseClasses } from "../xray/uml/choice.ts";
import { DESIGN_FILE, readDesign } from "../xray/uml/design.ts";
import { diagramOf } from "../xray/uml/diagram.ts";
import { FORMAT_NAMES, FORMATS } from "../xray/uml/formats.ts";
import type { Command } from "./command.ts";
import { Flags } from "./system/flags.ts";
import { print } from "./system/output.ts";
import { openCompiler, readTextbook } from "../build/bundling/textbook.ts";

export const command: Command = {
  help: `Usage: heirloom uml [${WORLD_NAMES.join("|")}|DIR] [options]

Prints the class diagram of one world, or of them all, drawn from the source.
Given a project's folder or zip, it draws that project's classes.

  --format F      ${FORMAT_NAMES.join(", ")}; svg unless told otherwise
  --names-only    leave out attributes, methods and associations
  --family CLASS  only that class and those below it, under the names of its ancestors
  --design        the design that a project keeps, instead of its code
  --plumbing      also the classes and members that only keep the engine turning`,

  async run(args): Promise<number> {
    const flags = new Flags(args, ["format", "family"], ["names-only", "plumbing", "design"]);
    flags.allowWords(1);
    const [subject] = flags.words;
    const world = WORLD_NAMES.find((name) => name === subject);
    const isProject = subject !== world;
    if (isProject && !existsSync(subject)) {
      throw new InputError(
        `There is no world "${subject}", and no such folder. The worlds are ${
          WORLD_NAMES.join(", ")
        }.`,
      );
    }
    if (!isProject && flags.has("design")) throw new InputError("--design needs a project.");
    const format = FORMATS[flags.oneOf("format", FORMAT_NAMES) ?? "svg"];
    const compiler = openCompiler();
    const ours = new Hierarchy(readTextbook().index);
    const hierarchy = isProject
      ? ours.with(await classesOfProject(subject, flags.has("design"), compiler))
      : ours;
    const [namesOnly, plumbing] = [flags.has("names-only"), flags.has("plumbing")];
    const choice = { world, isProject, namesOnly, plumbing };
    const names = chooseClasses(hierarchy, { ...choice, namesOnly: false }).map(({ name }) => name);
    const family = flags.text("family");
    if (family !== undefined && !names.includes(family)) {
      throw new InputError(
        `This diagram has no class "${family}". The nearest is ${closest(family, names)}.`,
      );
    }
    print(await format.write(diagramOf(hierarchy, { ...choice, family })));
    return 0;
  },
};

async function classesOfProject(
  path: string,
  ofDesign: boolean,
  compiler: Compiler,
): Promise<SourceIndex> {
  const { files } = await readProject(path);
  if (ofDesign && !(DESIGN_FILE in files)) throw new InputError(`"${path}" has no ${DESIGN_FILE}.`);
  const sources = sourcesOf(files);
  if (Object.values(sources).join("").length > MAX_PROJECT_CHARACTERS) {
    throw new InputError(
      `A project holds at most ${withCommas(MAX_PROJECT_CHARACTERS)} characters of code.`,
    );
  }
  const index = ofDesign
    ? readDesign(textIn(files[DESIGN_FILE]))
    : compiler.outline({ files: sources });
  if (index.classes.length === 0) throw new InputError(`"${path}" has no classes to draw yet.`);
  return index;
}
