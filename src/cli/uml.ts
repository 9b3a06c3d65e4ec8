import { InputError } from "../core/input_error.ts";
import { WORLD_NAMES } from "../worlds/mod.ts";
import { Hierarchy } from "../xray/hierarchy.ts";
import { diagramOf } from "../xray/uml/diagram.ts";
import { FORMAT_NAMES, FORMATS } from "../xray/uml/formats.ts";
import type { Command } from "./command.ts";
import { Flags } from "./system/flags.ts";
import { print } from "./system/output.ts";
import { openCompiler } from "../build/bundling/textbook.ts";

export const command: Command = {
  help: `Usage: heirloom uml [forest|shadowlife|lawn] [--format svg|mermaid|plantuml] [--names-only]

Prints the class diagram of one world, or of all three, drawn from the source.

  --format F    svg unless told otherwise
  --names-only  leave out attributes, methods and associations`,

  async run(args): Promise<number> {
    const flags = new Flags(args, ["format"], ["names-only"]);
    flags.allowWords(1);
    const [world] = flags.words;
    if (world !== undefined && !WORLD_NAMES.some((name) => name === world)) {
      throw new InputError(
        `There is no world "${world}". The worlds are ${WORLD_NAMES.join(", ")}.`,
      );
    }
    const format = FORMATS[flags.oneOf("format", FORMAT_NAMES) ?? "svg"];
    const hierarchy = new Hierarchy(openCompiler().compileTextbook().index);
    print(await format.write(diagramOf(hierarchy, { world, namesOnly: flags.has("names-only") })));
    return 0;
  },
};
