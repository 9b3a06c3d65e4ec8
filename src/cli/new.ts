import { existsSync, readdirSync, statSync } from "node:fs";
import { readLibrary } from "../build/bundling/library.ts";
import { writeFiles } from "../build/projects/project_folder.ts";
import { readTemplates, TEMPLATE_LIST } from "../build/projects/templates.ts";
import { InputError } from "../core/input_error.ts";
import { isClutter } from "../formats/project/limits.ts";
import { unpackFiles } from "../formats/project/packed.ts";
import { withSupport } from "../formats/project/support.ts";
import type { Command } from "./command.ts";
import { Flags } from "./system/flags.ts";
import { print } from "./system/output.ts";

export const command: Command = {
  help: `Usage: heirloom new DIR [--from NAME]

Writes a new project into a folder that is empty, or not there yet.

  --from NAME  what to start from; blank unless told otherwise
  --list       print the names that --from takes, and write nothing`,

  async run(args): Promise<number> {
    const flags = new Flags(args, ["from"], ["list"]);
    flags.allowWords(1);
    const names = TEMPLATE_LIST.map(({ name }) => name);
    if (flags.has("list")) {
      const width = Math.max(...names.map((name) => name.length));
      for (const { name, summary } of TEMPLATE_LIST) print(`${name.padEnd(width)}  ${summary}`);
      return 0;
    }
    const [folder] = flags.words;
    if (!folder) throw new InputError("Name a folder for the project: heirloom new DIR");
    const from = flags.oneOf("from", names) ?? names[0];
    if (!isFree(folder)) {
      throw new InputError(`"${folder}" is there already, and is not an empty folder.`);
    }
    const { files } = (await readTemplates()).find(({ name }) => name === from)!;
    writeFiles(folder, withSupport(unpackFiles(files), readLibrary()));
    print(`Wrote a project in "${folder}". In that folder, try "heirloom run ." and "deno test".`);
    return 0;
  },
};

function isFree(folder: string): boolean {
  return !existsSync(folder) ||
    statSync(folder).isDirectory() && readdirSync(folder).every(isClutter);
}
