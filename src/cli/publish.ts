import { writeFileSync } from "node:fs";
import { playableOf } from "../app/editor/panels/playable.ts";
import { openCompiler, readTextbook } from "../build/bundling/textbook.ts";
import { readProject } from "../build/projects/project_folder.ts";
import { ModuleBuilder } from "../build/site/module_builder.ts";
import { Adviser } from "../compiler/advice/adviser.ts";
import { wordsOf } from "../compiler/advice/diagnostic.ts";
import { InputError } from "../core/input_error.ts";
import { sourcesOf } from "../formats/project/texts.ts";
import { safeName } from "../formats/project/folder.ts";
import { publishedPage } from "../runs/published_game.ts";
import { Hierarchy } from "../xray/hierarchy.ts";
import type { Command } from "./command.ts";
import { Flags } from "./system/flags.ts";
import { print, warn } from "./system/output.ts";

export const command: Command = {
  help: `Usage: heirloom publish DIR [--out FILE]

Writes a project's game as one HTML file that only plays, with no network and nothing to install.
DIR is a folder or a zip. The opening of its README.md gives the title and the instructions.

  --out FILE  where to write; the project's name and .html unless told otherwise`,

  async run(args): Promise<number> {
    const flags = new Flags(args, ["out"], []);
    flags.allowWords(1);
    const [folder] = flags.words;
    if (!folder) throw new InputError("Name the project's folder: heirloom publish DIR");
    const project = await readProject(folder);
    const path = flags.text("out") ?? `${safeName(project.name)}.html`;
    if (!/\.html?$/i.test(path)) throw new InputError(`--out needs an .html file, not "${path}".`);
    const compiler = openCompiler();
    const { compiled, diagnostics } = new Adviser(compiler)
      .compile({ files: sourcesOf(project.files) });
    if (compiled === undefined) {
      diagnostics.filter(({ severity }) => severity === "error").map(wordsOf).forEach((it) =>
        warn(it)
      );
      throw new InputError("Nothing was published, because of the mistakes above.");
    }
    const game = playableOf(project, compiled, new Hierarchy(readTextbook().index));
    const page = publishedPage(await new ModuleBuilder().gamePage(), game);
    try {
      writeFileSync(path, page);
    } catch (error) {
      throw new InputError(`Cannot write "${path}": ${(error as Error).message}`);
    }
    print(`Wrote “${game.title}” to ${path}`);
    return 0;
  },
};
