import * as v from "valibot";
import type { ProjectFiles } from "./files.ts";
import { textIn } from "./texts.ts";

export const SUPPORT_FOLDER = ".heirloom";
const CONFIG_FILE = "deno.json";

const IMPORTS = {
  "heirloom": `./${SUPPORT_FOLDER}/library/mod.ts`,
  "@std/assert": `./${SUPPORT_FOLDER}/library/assert.ts`,
};
const OUR_CONFIG = writeConfig({
  imports: IMPORTS,
  compilerOptions: { strict: true, noImplicitOverride: true },
  exclude: [SUPPORT_FOLDER],
});
const THEIR_CONFIG = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ imports: v.optional(v.record(v.string(), v.string()), {}) }),
);

/** A project with what lets Deno and an editor work on it offline, wherever its folder is moved. */
export function withSupport(files: ProjectFiles, library: Record<string, string>): ProjectFiles {
  const copies = Object.entries(library).map(([path, text]) => [`${SUPPORT_FOLDER}/${path}`, text]);
  return { ...files, ...configFor(files), ...Object.fromEntries(copies) };
}

/** Leaves out the `deno.json` that we wrote. One that the learner has changed is theirs. */
export function withoutSupport(files: ProjectFiles): ProjectFiles {
  const { [CONFIG_FILE]: config, ...others } = files;
  return config !== undefined && textIn(config) === OUR_CONFIG ? others : files;
}

/** A learner's own `deno.json` only gains the imports that it lacks. */
function configFor({ [CONFIG_FILE]: theirs }: ProjectFiles): ProjectFiles {
  if (theirs === undefined) return { [CONFIG_FILE]: OUR_CONFIG };
  const { success, output } = v.safeParse(THEIR_CONFIG, textIn(theirs));
  if (!success || Object.keys(IMPORTS).every((name) => name in output.imports)) return {};
  return { [CONFIG_FILE]: writeConfig({ ...output, imports: { ...IMPORTS, ...output.imports } }) };
}

function writeConfig(config: object): string {
  return `${JSON.stringify(config, null, 2)}\n`;
}
