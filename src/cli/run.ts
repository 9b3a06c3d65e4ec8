import { SERVED_FOLDER_ID } from "../formats/project/packed.ts";
import { buildSite } from "../build/site/build_site.ts";
import { InputError } from "../core/input_error.ts";
import type { Command } from "./command.ts";
import { openBrowser } from "./server/open_browser.ts";
import { DEFAULT_PORT, MAX_PORT, startServer } from "./server/server.ts";
import { watchProject } from "./server/watch_project.ts";
import { Flags } from "./system/flags.ts";
import { print, warn } from "./system/output.ts";

export const command: Command = {
  help: `Usage: heirloom run DIR [--port N] [--no-open]

Opens a project's folder in the app, and runs it again whenever a file is saved.
Only this computer can connect, and the app never writes to the folder.

  --port N   ${DEFAULT_PORT} unless told otherwise, or the next free port, with a warning
  --no-open  only print the address`,

  async run(args): Promise<number> {
    const flags = new Flags(args, ["port"], ["no-open"]);
    flags.allowWords(1);
    const [folder] = flags.words;
    if (!folder) throw new InputError("Name the project's folder: heirloom run DIR");
    const port = flags.whole("port", 0, MAX_PORT);
    const intercept = await watchProject(folder);
    const site = await buildSite();
    const server = startServer({ site: () => site, port, intercept });
    const address = `${server.url}#/projects/${SERVED_FOLDER_ID}`;
    print(`The project is at ${address}`);
    if (server.warning) warn(server.warning);
    if (!flags.has("no-open") && !openBrowser(address)) warn("Open that address in a browser.");
    warn("Press Ctrl+C to stop.");
    await server.finished;
    return 0;
  },
};
