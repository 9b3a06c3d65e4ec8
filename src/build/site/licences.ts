import { readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { packageFolder, PROJECT_ROOT, readProjectFile } from "../bundling/project_files.ts";

/** These reach the site as a font, as files of their own and inside workers. */
const INDIRECT_PACKAGES = [
  "@fontsource-variable/nunito",
  "@ungap/structured-clone",
  "core-js",
  "get-east-asian-width",
  "node-inspect-extracted",
  "phaser",
  "typescript",
];
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** Our licence and those of every library among the bundled files, which they ask us to pass on. */
export function licencesOf(bundledFiles: readonly string[]): string {
  const bundled = bundledFiles.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []);
  const folders = [
    ...bundled.map((path) => resolve(PROJECT_ROOT, path)),
    ...INDIRECT_PACKAGES.map(packageFolder),
  ];
  const notices = [...new Set(folders)].flatMap((folder) =>
    readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `== ${basename(folder)} ==\n\n${readFileSync(join(folder, name), "utf8")}`)
  );
  return [`== Heirloom ==\n\n${readProjectFile("LICENSE")}`, ...notices.sort()].join("\n\n");
}
