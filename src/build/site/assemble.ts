import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import type { Site } from "./build_site.ts";
import { bundle, bundleText } from "../bundling/bundle.ts";
import { digestOf } from "./digest.ts";
import { grouping } from "./grouping.ts";
import { licencesOf } from "./licences.ts";
import { page } from "./page.ts";
import type { BuiltModules } from "../bundling/plugins.ts";
import { preloadingScript } from "./preloading.ts";
import { listFiles, PROJECT_ROOT } from "../bundling/project_files.ts";

const APP = "src/app/main.tsx";
const SPLIT_APP = {
  entryPoints: { app: APP },
  format: "esm",
  splitting: true,
  metafile: true,
  outdir: "dist",
} as const;
const OFFLINE_WORKER = "offline.js";

/** Unpacks the app and runs it. The page's policy knows both scripts by their hashes. */
const UNPACKER = `(async () => {
  const packed = Uint8Array.from(atob(document.getElementById("app").text), (it) => it.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const script = document.createElement("script");
  script.text = await new Response(unpacked).text();
  document.head.append(script);
})();`;

/** The app as files for a web server. Each screen is a file of its own, loaded when it is opened. */
export async function assembleSite(
  modules: BuiltModules,
  { worksOffline = false } = {},
): Promise<Site> {
  const trial = await bundle({ ...SPLIT_APP, minify: false }, modules);
  const plugins = [grouping(trial.metafile!)];
  const { outputFiles = [], metafile } = await bundle({ ...SPLIT_APP, plugins }, modules);
  const preloading = preloadingScript(metafile!, APP);
  const head = [
    `<script>${preloading}</script>`,
    ...worksOffline ? [`<meta name="offline-worker" content="${OFFLINE_WORKER}">`] : [],
    `<link rel="stylesheet" href="app.css">`,
    `<script type="module" src="app.js"></script>`,
  ].join("\n");
  const site = new Map([
    ["index.html", page({ head, inlineScripts: [preloading] })],
    ["app.css", await styleSheet()],
    ["licences.txt", licencesOf(Object.keys(metafile!.inputs))],
    ...outputFiles.map(({ path, text }): [string, string] => [basename(path), text]),
  ]);
  return worksOffline ? site.set(OFFLINE_WORKER, await offlineWorker(site)) : site;
}

/** The whole app as one page that needs no server. */
export async function assembleSingleFile(modules: BuiltModules, licences: string): Promise<string> {
  const app = await bundleText({ entryPoints: [APP] }, modules);
  const head = [
    `<style>${await styleSheet()}</style>`,
    `<script type="text/plain" id="licences">${licences.replaceAll("<", "&lt;")}</script>`,
    `<script type="text/plain" id="app">${gzipSync(app, { level: 9 }).toString("base64")}</script>`,
    `<script>${UNPACKER}</script>`,
  ].join("\n");
  return page({ head, inlineScripts: [UNPACKER, app] });
}

function offlineWorker(site: Site): Promise<string> {
  const define = {
    SITE_FILES: JSON.stringify([...site.keys()]),
    SITE_DIGEST: `"${digestOf(site.values())}"`,
  };
  return bundleText({ entryPoints: ["src/app/offline_worker.ts"], define });
}

/** Every style sheet in `src/app`, the shared ones first so that screens can build on them. */
function styleSheet(): Promise<string> {
  const paths = listFiles("src/app", ".css");
  const shared = paths.filter((path) => /^(shell|world|prose)\//.test(path));
  const contents = [...new Set([...shared, ...paths])].map((path) => `@import "./src/app/${path}";`)
    .join("\n");
  return bundleText({ stdin: { contents, loader: "css", resolveDir: PROJECT_ROOT } });
}
