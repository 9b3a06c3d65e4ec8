import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../core/input_error.ts";
import type { Command } from "./command.ts";
import { Flags } from "./system/flags.ts";
import { print, warn } from "./system/output.ts";
import { assembleSingleFile, assembleSite } from "../build/site/assemble.ts";
import { ModuleBuilder, NO_LESSONS } from "../build/site/module_builder.ts";

const DEFAULT_FOLDER = "dist";
const SINGLE_FILE = "heirloom.html";

export const command: Command = {
  help: `Usage: heirloom build [--out DIR] [--lessons DIR] [--no-solutions]

Writes the app twice: as a static site for any web server, which works offline after one visit,
and as ${SINGLE_FILE}, one file that opens with a double click.

  --out DIR       where to write; ${DEFAULT_FOLDER} unless told otherwise. Nothing there is deleted
  --lessons DIR   add a folder of your own lessons. A mistake in one stops the build
  --no-solutions  leave out the solutions of the exercises, so that they can be set for marks`,

  async run(args): Promise<number> {
    const flags = new Flags(args, ["out", "lessons"], ["no-solutions"]);
    flags.allowWords(0);
    const [folder = DEFAULT_FOLDER, lessonFolder] = [flags.text("out"), flags.text("lessons")];
    const builder = new ModuleBuilder({ withholdsSolutions: flags.has("no-solutions") });
    const added = lessonFolder === undefined
      ? NO_LESSONS
      : await builder.readTeacherLessons(lessonFolder);
    const mistakes = [...builder.ownMistakes, ...added.mistakes];
    mistakes.forEach(warn);
    if (mistakes.length > 0) {
      throw new InputError("Nothing was built, because of the mistakes above.");
    }
    const modules = await builder.modules(added);
    const site = await assembleSite(modules, { worksOffline: true });
    write(folder, [...site, [
      SINGLE_FILE,
      await assembleSingleFile(modules, site.get("licences.txt")!),
    ]]);
    print(
      `Wrote the site to ${folder}, and everything in one file to ${join(folder, SINGLE_FILE)}`,
    );
    return 0;
  },
};

function write(folder: string, files: readonly (readonly [name: string, text: string])[]): void {
  try {
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of files) writeFileSync(join(folder, name), text);
  } catch (error) {
    throw new InputError(`Cannot write to "${folder}": ${(error as Error).message}`);
  }
}
