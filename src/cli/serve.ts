import type { Command } from "./command.ts";
import { Flags } from "./flags.ts";
import { print, warn } from "./output.ts";
import { buildSite } from "./site/build_site.ts";
import { openBrowser } from "./site/open_browser.ts";
import { startServer } from "./site/server.ts";

const MAX_PORT = 65_535;

export const command: Command = {
  help: `Usage: heirloom [--port N] [--host H] [--no-open]`,

  async run(args): Promise<number> {
    const flags = new Flags(args, ["port", "host"], ["no-open"]);
    flags.allowWords(0);
    const port = flags.whole("port", 0, MAX_PORT);
    const site = await buildSite();
    const server = startServer({ site: () => site, host: flags.text("host"), port });
    print(`Heirloom is at ${server.url}`);
    if (!flags.has("no-open") && !openBrowser(server.url)) warn("Open that address in a browser.");
    warn("Press Ctrl+C to stop.");
    await server.finished;
    return 0;
  },
};
