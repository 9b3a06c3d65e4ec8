import { gamesAmong, playableOf } from "../app/editor/panels/playable.ts";
import { openCompiler, readTextbook } from "../build/bundling/textbook.ts";
import { readProject } from "../build/projects/project_folder.ts";
import { ModuleBuilder } from "../build/site/module_builder.ts";
import { isPublishedGame } from "../build/site/own_files.ts";
import { Adviser } from "../compiler/advice/adviser.ts";
import { wordsOf } from "../compiler/advice/diagnostic.ts";
import { InputError } from "../core/input_error.ts";
import { sourcesOf } from "../formats/project/texts.ts";
import { safeName } from "../formats/project/folder.ts";
import { gameIn, whatIsSent } from "../runs/game_files.ts";
import type { Connection, Reply } from "../runs/messages.ts";
import { type PlayableGame, publishedPage, requireToStart } from "../runs/published_game.ts";
import { Channel, type Stopped } from "../sandbox/channel/channel.ts";
import { processPort } from "../sandbox/channel/process_port.ts";
import { Hierarchy } from "../xray/hierarchy.ts";
import type { Command } from "./command.ts";
import { Flags } from "./system/flags.ts";
import { print, warn } from "./system/output.ts";
import { FORCE, requireReplaceable } from "./system/replacing.ts";
import { writeFile } from "./system/write_file.ts";

const TRIAL_LIMITS = { seconds: 10, megabytes: 512 };

export const command: Command = {
  help: `Usage: heirloom publish DIR [--out FILE] [--game CLASS] [--force]

Writes a project's game as one HTML file that only plays, with no network and nothing to install.
DIR is a folder or a zip. The opening of its README.md gives the title and the instructions.
The game is started first. Only its code and pictures are sent, and they are listed.

  --out FILE    where to write; the project's name and .html unless told otherwise
  --game CLASS  which game, if there are several; the one that the app shows first unless told otherwise
  --force       replace FILE even if it is not a published game`,

  async run(args): Promise<number> {
    const flags = new Flags(args, ["out", "game"], [FORCE]);
    flags.allowWords(1);
    const [folder] = flags.words;
    if (!folder) throw new InputError("Name the project's folder: heirloom publish DIR");
    const whole = await readProject(folder);
    const project = gameIn(whole);
    const path = flags.text("out") ?? `${safeName(project.name)}.html`;
    if (!/\.html?$/i.test(path)) throw new InputError(`--out needs an .html file, not "${path}".`);
    requireReplaceable([path], isPublishedGame, flags);
    const compiler = openCompiler();
    const { compiled, diagnostics } = new Adviser(compiler)
      .compile({ files: sourcesOf(project.files) });
    if (compiled === undefined) {
      diagnostics.filter(({ severity }) => severity === "error").map(wordsOf).forEach((it) =>
        warn(it)
      );
      throw new InputError("Nothing was published, because of the mistakes above.");
    }
    const ours = new Hierarchy(readTextbook().index);
    const titles = gamesAmong(compiled, ours).map(({ title }) => title);
    const wanted = titles.length > 0 ? flags.oneOf("game", titles) : undefined;
    const game = playableOf(project, compiled, ours, wanted);
    const { page, engine } = await new ModuleBuilder().player();
    await requireToStart(game, confined(engine, game));
    writeFile(path, publishedPage(page, game));
    print(`Wrote “${game.title}” to ${path}`);
    const others = titles.filter((title) => title !== game.world);
    warn(whatIsSent(whole));
    if (others.length > 0) {
      warn(`It plays ${game.world}. --game chooses another: ${others.join(", ")}.`);
    }
    return 0;
  },
};

/** An engine for the game in a process with no permissions, since the code may be a student's. */
function confined(engine: string, { compiled }: PlayableGame): Connection {
  const script = `const GUEST = ${compiled.program.script};\n${engine}`;
  const channel = new Channel((listener) => processPort({ script, ...TRIAL_LIMITS }, listener));
  return {
    send: (request) =>
      (channel.ask(request) as Promise<Reply>).catch(({ detail, message }: Stopped) => ({
        failure: { message: detail ?? message, isFatal: true },
      })),
    close: () => channel.close(),
  };
}
