import { existsSync, readdirSync, statSync } from "node:fs";
import { readLibrary } from "../build/bundling/library.ts";
import { everyAssignment } from "../build/course/assignment_files.ts";
import { writeFiles } from "../build/projects/project_folder.ts";
import { readTemplates, TEMPLATE_LIST } from "../build/projects/templates.ts";
import { InputError } from "../core/input_error.ts";
import { isClutter } from "../formats/project/limits.ts";
import { unpackFiles } from "../formats/project/packed.ts";
import { withSupport } from "../formats/project/support.ts";
import type { Command } from "./command.ts";
import { lessonFolderIn } from "./system/lesson_source.ts";
import { Flags } from "./system/flags.ts";
import { print } from "./system/output.ts";

const BRIEF_FILE = "BRIEF.md";

export const command: Command = {
  help: `Usage: heirloom new DIR [--from NAME] [--lessons DIR]

Writes a new project into a folder that is empty, or not there yet.

  --from NAME    a template or an assignment; blank unless told otherwise
  --list         print the names that --from takes, and write nothing
  --lessons DIR  add your own assignments, from DIR/assignments`,

  async run(args): Promise<number> {
    const flags = new Flags(args, ["from", "lessons"], ["list"]);
    flags.allowWords(1);
    const assignments = everyAssignment(await lessonFolderIn(flags));
    const choices = [
      ...TEMPLATE_LIST,
      ...assignments.map(({ id, title }) => ({ name: id, summary: `An assignment: ${title}.` })),
    ];
    const names = choices.map(({ name }) => name);
    if (flags.has("list")) {
      const width = Math.max(...names.map((name) => name.length));
      for (const { name, summary } of choices) print(`${name.padEnd(width)}  ${summary}`);
      return 0;
    }
    const [folder] = flags.words;
    if (!folder) throw new InputError("Name a folder for the project: heirloom new DIR");
    const from = flags.oneOf("from", names) ?? names[0];
    if (!isFree(folder)) {
      throw new InputError(`"${folder}" is there already, and is not an empty folder.`);
    }
    const assignment = assignments.find(({ id }) => id === from);
    const files = assignment
      ? { ...assignment.starter, [BRIEF_FILE]: assignment.brief }
      : unpackFiles((await readTemplates()).find(({ name }) => name === from)!.files);
    writeFiles(folder, withSupport(files, readLibrary()));
    print(`Wrote a project in "${folder}". In that folder, try "heirloom run ." and "deno test".`);
    if (assignment) print(`Read ${BRIEF_FILE}. "heirloom mark ${from} ." checks your work.`);
    return 0;
  },
};

function isFree(folder: string): boolean {
  return !existsSync(folder) ||
    statSync(folder).isDirectory() && readdirSync(folder).every(isClutter);
}
