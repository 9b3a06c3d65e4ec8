import { basename } from "node:path";
import { type BuiltModules, bundle, bundleText, squeeze, stopBundler } from "./bundle.ts";
import { page } from "./page.ts";
import { listFiles, PROJECT_ROOT, readProjectFile } from "./project_files.ts";
import { openCompiler } from "./textbook.ts";

/** The text of each of the site's files, by name. */
export type Site = ReadonlyMap<string, string>;

/** Builds the whole app in memory. */
export async function buildSite(): Promise<Site> {
  try {
    const modules = await builtModules();
    const { outputFiles = [] } = await bundle({
      entryPoints: { app: "src/app/main.tsx" },
      format: "esm",
      splitting: true,
      outdir: "dist",
    }, modules);
    const head =
      `<link rel="stylesheet" href="app.css">\n<script type="module" src="app.js"></script>`;
    return new Map([
      ["index.html", page({ iconSvg: readProjectFile("assets/art/common/logo.svg"), head })],
      ["app.css", await styleSheet()],
      ...outputFiles.map(({ path, text }): [string, string] => [basename(path), text]),
    ]);
  } finally {
    await stopBundler();
  }
}

async function builtModules(): Promise<BuiltModules> {
  const { index, script } = openCompiler().compileTextbook();
  const engine = await bundleText({ entryPoints: ["src/runs/worker.ts"] });
  const art = listFiles("assets/art", ".svg")
    .map((path) => [basename(path, ".svg"), readProjectFile("assets/art", path)]);
  return {
    art: { ART: Object.fromEntries(art) },
    engine: { ENGINE_SCRIPT: await squeeze(`const TRACED_MODULES = ${script};`) + engine },
    index: { SOURCE_INDEX: index },
  };
}

/** Every style sheet in `src/app`, the shell's first so that screens can build on it. */
function styleSheet(): Promise<string> {
  const paths = listFiles("src/app", ".css");
  const shared = paths.filter((path) => /^(shell|world)\//.test(path));
  const contents = [...new Set([...shared, ...paths])].map((path) =>
    `@import "./src/app/${path}";`
  );
  return bundleText({
    stdin: { contents: contents.join("\n"), loader: "css", resolveDir: PROJECT_ROOT },
  });
}
