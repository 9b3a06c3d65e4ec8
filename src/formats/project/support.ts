import * as v from "valibot";
import type { ProjectFiles } from "./files.ts";
import { sourcesOf, textIn } from "./texts.ts";

export const SUPPORT_FOLDER = ".heirloom";
const CONFIG_FILE = "deno.json";

const ASSERT_COPY = `./${SUPPORT_FOLDER}/library/assert.ts`;
const IMPORTS = { "heirloom": `./${SUPPORT_FOLDER}/library/mod.ts`, "@std/assert": ASSERT_COPY };
/** Written as in Deno's docs, that import would need the network unless it is mapped too. */
const ASSERT_BY_ADDRESS = /jsr:@std\/assert(@1)?(?=["'])/g;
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
  return config !== undefined && textIn(config) === ourConfigFor(files) ? others : files;
}

/** A learner's own `deno.json` only gains the imports that it lacks. */
function configFor(files: ProjectFiles): ProjectFiles {
  const theirs = files[CONFIG_FILE];
  if (theirs === undefined) return { [CONFIG_FILE]: ourConfigFor(files) };
  const imports = importsFor(files);
  const { success, output } = v.safeParse(THEIR_CONFIG, textIn(theirs));
  if (!success || Object.keys(imports).every((name) => name in output.imports)) return {};
  return { [CONFIG_FILE]: writeConfig({ ...output, imports: { ...imports, ...output.imports } }) };
}

function ourConfigFor(files: ProjectFiles): string {
  return writeConfig({
    imports: importsFor(files),
    compilerOptions: { strict: true, noImplicitOverride: true },
    exclude: [SUPPORT_FOLDER],
  });
}

function importsFor(files: ProjectFiles): Record<string, string> {
  const used = Object.values(sourcesOf(files)).flatMap((text) =>
    text.match(ASSERT_BY_ADDRESS) ?? []
  );
  return { ...IMPORTS, ...Object.fromEntries(used.sort().map((name) => [name, ASSERT_COPY])) };
}

function writeConfig(config: object): string {
  return `${JSON.stringify(config, null, 2)}\n`;
}
