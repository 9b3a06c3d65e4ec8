import type { SiteOptions } from "../build/site/module_builder.ts";
import { InputError } from "../core/input_error.ts";
import type { Command } from "./command.ts";
import { Flags } from "./system/flags.ts";
import { lessonFolderIn } from "./system/lesson_source.ts";
import { print, warn } from "./system/output.ts";
import { buildSite, type Site } from "../build/site/build_site.ts";
import { isThisComputer, LOOPBACK, networkUrls } from "./server/addresses.ts";
import { openBrowser } from "./server/open_browser.ts";
import { DEFAULT_PORT, MAX_PORT, startServer } from "./server/server.ts";
import { singleFileOnDemand } from "./server/single_file.ts";

export const command: Command = {
  help: `Usage: heirloom [--port N] [--host H] [--no-open] [--lessons DIR]

Builds the app if needed, serves it and opens it in a browser.

  --port N       ${DEFAULT_PORT} unless told otherwise, or the next free port, with a warning
  --host H       ${LOOPBACK}, this computer only. 0.0.0.0 lets a class connect, and leaves out your notes
  --no-open      only print the address
  --lessons DIR  add a folder of your own lessons, and reload when one is saved
  --hidden-checks  let the marking page use your exercises' hidden checks. Not with --host
  --version      print the version

Other commands, each with its own --help:

  class       teach a live class, with votes and hand-ins
  forest      print the Magic Forest turn by turn
  shadowlife  run a ShadowLife world file
  lawn        let a bot play lawn defense
  new         write a new project into a folder
  run         open a project's folder in the app
  publish     write a project's game as one HTML file
  uml         print a class diagram
  exercise    list the exercises, or print one's starter or solution
  mark        mark submissions
  quiz        write practice questions or a test
  check       test any program against the rules of ShadowLife
  build       write the app as a static site and as one file`,

  async run(args): Promise<number> {
    const flags = new Flags(args, ["port", "host", "lessons"], ["no-open", "hidden-checks"]);
    flags.allowWords(0);
    const [port, host] = [flags.whole("port", 0, MAX_PORT), flags.text("host")];
    const holdsHiddenChecks = flags.has("hidden-checks");
    if (holdsHiddenChecks && (!flags.has("lessons") || flags.has("host"))) {
      throw new InputError(
        "--hidden-checks needs --lessons, and cannot go with --host: a class could read them.",
      );
    }
    const isForTeacher = host === undefined || isThisComputer(host);
    if (flags.has("lessons") && !isForTeacher) {
      warn(
        "Your notes are left out of this site. To see them, start another Heirloom without --host.",
      );
    }
    const server = startServer({
      site: await siteWith(await lessonFolderIn(flags), { isForTeacher, holdsHiddenChecks }),
      host,
      port,
      intercept: singleFileOnDemand(),
    });
    const urls = networkUrls(server.url);
    for (const url of urls) print(`Heirloom is at ${url}`);
    if (server.warning) warn(server.warning);
    if (!flags.has("no-open") && !openBrowser(urls[0])) warn("Open that address in a browser.");
    warn("Press Ctrl+C to stop.");
    await server.finished;
    return 0;
  },
};

async function siteWith(
  lessonFolder: string | undefined,
  options: SiteOptions,
): Promise<() => Site> {
  if (lessonFolder !== undefined) {
    return (await import("./server/watch_lessons.ts")).watchLessons(lessonFolder, options);
  }
  const site = await buildSite();
  return () => site;
}
