import { existsSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError } from "../core/input_error.ts";
import type { Command } from "./command.ts";
import { SINGLE_FILE } from "../authoring/page_contents.ts";
import { lessonFolderIn } from "./system/lesson_source.ts";
import { Flags } from "./system/flags.ts";
import { print, warn } from "./system/output.ts";
import { FORCE, requireReplaceable } from "./system/replacing.ts";
import { isFromBuild } from "../build/site/own_files.ts";
import { writeFile } from "./system/write_file.ts";
import { staleFilesIn } from "../build/site/stale_files.ts";
import { assembleSingleFile, assembleSite } from "../build/site/assemble.ts";
import { ModuleBuilder, NO_LESSONS } from "../build/site/module_builder.ts";

const DEFAULT_FOLDER = "dist";
const MARKING_FILE = "heirloom-for-marking.html";

export const command: Command = {
  help:
    `Usage: heirloom build [--out DIR] [--lessons DIR] [--only LIST] [--no-solutions] [--hidden-checks] [--force]

Writes the app twice: as a static site for any web server, which works offline after one visit,
and as ${SINGLE_FILE}, one file that opens with a double click.

  --out DIR        where to write; ${DEFAULT_FOLDER} unless told otherwise. Only an earlier build's files are deleted
  --lessons DIR    add a folder of your own lessons, or a course's zip. A mistake in one stops the build
  --only LIST      hold only these lessons and their exercises, by number or file name, as in 1-4,7,13-yellows.
                   "mine" stands for all of your own
  --no-solutions   leave out the solutions of the exercises, so that they can be set for marks
  --hidden-checks  write only ${MARKING_FILE}, the teacher's copy. It has your notes and hidden checks,
                   which are in no other build. Keep it to yourself
  --force          replace files in DIR that an earlier build did not write`,

  async run(args): Promise<number> {
    const flags = new Flags(args, ["out", "lessons", "only"], [
      "no-solutions",
      "hidden-checks",
      FORCE,
    ]);
    flags.allowWords(0);
    const [folder = DEFAULT_FOLDER, lessonFolder] = [
      flags.text("out"),
      await lessonFolderIn(flags),
    ];
    const holdsHiddenChecks = flags.has("hidden-checks");
    const holds = (name: string): boolean => existsSync(join(folder, name));
    if (holds(holdsHiddenChecks ? "index.html" : MARKING_FILE)) {
      throw new InputError(
        `In "${folder}", hidden checks would lie beside the students' site. Choose another --out.`,
      );
    }
    const requireOurs = (...names: string[]): void =>
      requireReplaceable(
        names.map((name) => join(folder, name)),
        (text, path) => isFromBuild(basename(path), text),
        flags,
      );
    // The pages are the likeliest to be somebody else's, so they are tried before the long build.
    requireOurs(...holdsHiddenChecks ? [MARKING_FILE] : ["index.html", SINGLE_FILE]);
    const builder = new ModuleBuilder({
      withholdsSolutions: flags.has("no-solutions"),
      isForTeacher: holdsHiddenChecks,
      holdsHiddenChecks,
      only: flags.text("only"),
    });
    const added = lessonFolder === undefined
      ? NO_LESSONS
      : await builder.readTeacherLessons(lessonFolder);
    const mistakes = [...builder.ownMistakes, ...added.mistakes];
    [...added.warnings, ...mistakes].forEach(warn);
    if (mistakes.length > 0) {
      throw new InputError("Nothing was built, because of the mistakes above.");
    }
    const modules = await builder.modules(added);
    const site = await assembleSite(modules, { worksOffline: true });
    const single = await assembleSingleFile(modules, site.get("licences.txt")!);
    if (holdsHiddenChecks) {
      writeFile(join(folder, MARKING_FILE), single);
      print(
        `Wrote ${
          join(folder, MARKING_FILE)
        }. It holds your notes and hidden checks: do not hand it out.`,
      );
      return 0;
    }
    requireOurs(...site.keys());
    const stale = staleFilesIn(folder, site);
    for (const [name, text] of [...site, [SINGLE_FILE, single]]) {
      writeFile(join(folder, name), text);
    }
    for (const path of stale) rmSync(path);
    print(
      `Wrote the site to ${folder}, and everything in one file to ${join(folder, SINGLE_FILE)}`,
    );
    if (lessonFolder !== undefined) {
      warn("Your notes and solutions are left out. --hidden-checks builds the teacher's copy.");
    }
    return 0;
  },
};
