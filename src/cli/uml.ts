import { closest } from "fastest-levenshtein";
import { InputError } from "../core/input_error.ts";
import { WORLD_NAMES } from "../worlds/mod.ts";
import { Hierarchy } from "../xray/hierarchy.ts";
import { chooseClasses } from "../xray/uml/choice.ts";
import { diagramOf } from "../xray/uml/diagram.ts";
import { FORMAT_NAMES, FORMATS } from "../xray/uml/formats.ts";
import type { Command } from "./command.ts";
import { Flags } from "./system/flags.ts";
import { print } from "./system/output.ts";
import { openCompiler } from "../build/bundling/textbook.ts";

export const command: Command = {
  help: `Usage: heirloom uml [${WORLD_NAMES.join("|")}] [options]

Prints the class diagram of one world, or of them all, drawn from the source.

  --format F      ${FORMAT_NAMES.join(", ")}; svg unless told otherwise
  --names-only    leave out attributes, methods and associations
  --family CLASS  only that class and those below it, under the names of its ancestors
  --plumbing      also the classes and members that only keep the engine turning`,

  async run(args): Promise<number> {
    const flags = new Flags(args, ["format", "family"], ["names-only", "plumbing"]);
    flags.allowWords(1);
    const [world] = flags.words;
    if (world !== undefined && !WORLD_NAMES.some((name) => name === world)) {
      throw new InputError(
        `There is no world "${world}". The worlds are ${WORLD_NAMES.join(", ")}.`,
      );
    }
    const format = FORMATS[flags.oneOf("format", FORMAT_NAMES) ?? "svg"];
    const hierarchy = new Hierarchy(openCompiler().compileTextbook().index);
    const choice = { world, namesOnly: flags.has("names-only"), plumbing: flags.has("plumbing") };
    const names = chooseClasses(hierarchy, { ...choice, namesOnly: false }).map(({ name }) => name);
    const family = flags.text("family");
    if (family !== undefined && !names.includes(family)) {
      throw new InputError(
        `This diagram has no class "${family}". The nearest is ${closest(family, names)}.`,
      );
    }
    print(await format.write(diagramOf(hierarchy, { ...choice, family })));
    return 0;
  },
};
