import { InputError } from "../../../core/input_error.ts";
import { COMMAND_RUN_PATH, type CommandRun } from "../../../formats/command_run.ts";
import { requireReadableSize } from "../../../formats/lines.ts";
import { worldFromText } from "../../../formats/world_file.ts";
import { recoverMissingPart } from "../../shell/missing_part.ts";
import type { Row } from "../../../worlds/shadowlife/mod.ts";
import { bytesOf } from "../../shell/files.ts";
import { notify } from "../../shell/notices.tsx";
import { navigate } from "../../shell/route.ts";
import { unpackFromLink } from "../../../formats/links.ts";
import { MAX_EDITED_ROWS } from "./editor/board.ts";
import { EXAMPLES } from "./examples.ts";
import { lifeLink } from "./links.ts";
import { LINK_VERSION } from "./saved_work.ts";
import { drafts } from "./collection.ts";

/** A world to run, wherever it came from. */
export interface Source {
  readonly name: string;
  readonly story?: string;
  readonly rows: readonly Row[];
  /** Set when the command line started the run. */
  readonly command?: CommandRun;
}

/** The last file that was too large to keep as a draft, and how many such there have been. */
let large: Source | undefined;
let largeCount = 0;

/** The world that an address names, if it is neither a draft nor a puzzle. */
export async function sourceIn(query: URLSearchParams): Promise<Source> {
  const packed = query.get("world");
  if (packed !== null) {
    const { text } = await unpackFromLink(packed, LINK_VERSION);
    return { name: query.get("name") || "A shared world", rows: worldFromText(text) };
  }
  if (query.has("command")) return await commandSource();
  if (query.has("large")) {
    return large ?? refuse("That file was too large to keep in the browser. Open it again.");
  }
  const id = query.get("example") ?? EXAMPLES[0].id;
  const { title, story, file } = EXAMPLES.find((example) => example.id === id) ??
    refuse(`There is no example called “${id}”.`);
  return { name: title, story, rows: worldFromText(file) };
}

/** Shows the world in a file, or says what is wrong with it and leaves the screen as it is. */
export async function openWorldFile(file: File): Promise<void> {
  try {
    requireReadableSize(file.size);
    const { readWorld } = await import("../../../formats/text.ts").catch(recoverMissingPart);
    const rows = readWorld(await bytesOf(file));
    const name = file.name.replace(/\.\w+$/, "");
    if (rows.length <= MAX_EDITED_ROWS) {
      return navigate(lifeLink({ draft: drafts.add(name, rows) }));
    }
    large = { name, rows };
    navigate(lifeLink({ large: ++largeCount }));
  } catch (error) {
    notify(`“${file.name}” was not opened. ${(error as Error).message}`);
  }
}

async function commandSource(): Promise<Source> {
  const command: CommandRun = await fetch(COMMAND_RUN_PATH).then((response) => response.json())
    .catch(() => refuse("The command that started this run has ended."));
  return { name: command.name, rows: worldFromText(command.file), command };
}

function refuse(reason: string): never {
  throw new InputError(reason);
}
