import { InputError } from "../core/input_error.ts";
import type { Command } from "./command.ts";
import { EVERY_ADDRESS, isThisComputer } from "./server/addresses.ts";
import { ClassServer } from "./server/class_server.ts";
import { buildClassSites } from "./server/class_sites.ts";
import { openBrowser } from "./server/open_browser.ts";
import { DEFAULT_PORT, MAX_PORT } from "./server/server.ts";
import { Flags } from "./system/flags.ts";
import { lessonFolderIn } from "./system/lesson_source.ts";
import { print, warn } from "./system/output.ts";

export const command: Command = {
  help: `Usage: heirloom class [--port N] [--host H] [--address URL] [--no-open] [--lessons DIR]

Serves the app to the local network, with a live class, and opens the teacher's page.
Students join with a name and a short code. The server writes nothing about them to disk.

  --port N         ${DEFAULT_PORT} unless told otherwise, or the next free port, with a warning
  --host H         ${EVERY_ADDRESS} unless told otherwise, which is every network of this computer
  --address URL    the address to give students, if the server is behind HTTPS or has a name
  --no-open        print the teacher's link instead of opening it. Keep it off the projector
  --lessons DIR    add a folder or zip of your own lessons. Only your page gets your notes
  --hidden-checks  let your marking page use your exercises' hidden checks`,

  async run(args): Promise<number> {
    const flags = new Flags(
      args,
      ["port", "host", "address", "lessons"],
      ["no-open", "hidden-checks"],
    );
    flags.allowWords(0);
    if (flags.has("hidden-checks") && !flags.has("lessons")) {
      throw new InputError("--hidden-checks needs --lessons.");
    }
    const classServer = new ClassServer({
      port: flags.whole("port", 0, MAX_PORT),
      host: flags.text("host") ?? EVERY_ADDRESS,
      address: addressIn(flags),
      sites: await buildClassSites({
        lessonFolder: await lessonFolderIn(flags),
        holdsHiddenChecks: flags.has("hidden-checks"),
      }),
    });
    const { server, studentUrls, teacherLink } = classServer;
    // This window may be on the projector, so the key is printed only if it has to be.
    if (flags.has("no-open") || !openBrowser(teacherLink)) {
      print(`Your own page, which students must not see, is at ${teacherLink}`);
    } else warn("Your page is opening in a browser. If it does not, start again with --no-open.");
    for (const url of studentUrls) print(`Students join at ${url}`);
    if (isThisComputer(new URL(studentUrls[0]).hostname)) {
      warn("Only this computer can open that address. Connect it to your class's network.");
    }
    if (server.warning) warn(server.warning);
    warn("Press Ctrl+C to stop.");
    await server.finished;
    return 0;
  },
};

function addressIn(flags: Flags): URL | undefined {
  const text = flags.text("address");
  if (text === undefined) return undefined;
  const address = URL.parse(text);
  if (address === null || !/^https?:$/.test(address.protocol)) {
    throw new InputError(
      `--address takes an address that starts with http:// or https://, not "${text}".`,
    );
  }
  return new URL(address.pathname.replace(/\/?$/, "/"), address.origin);
}
