import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import {
  CONTENTS_ID,
  contentsBlock,
  OWN_CONTENTS,
  OWN_PAGE,
} from "../../authoring/page_contents.ts";
import { GAME_GAP } from "../../runs/published_game.ts";
import { PART_NAMES } from "../../formats/site_files.ts";
import type { Site } from "./build_site.ts";
import { bundle, bundleText } from "../bundling/bundle.ts";
import { digestOf } from "../bundling/digest.ts";
import { forOlderBrowsers, NEEDS_POLYFILLS, polyfillScript } from "../bundling/older_browsers.ts";
import { licencesOf } from "./licences.ts";
import { page } from "./page.ts";
import { type BuiltModules, moduleText } from "../bundling/plugins.ts";
import { preloadingScript } from "./preloading.ts";
import { listFiles, packageFolder, PROJECT_ROOT } from "../bundling/project_files.ts";

const APP = "src/app/main.tsx";
const GAME_ENTRY = "src/app/screens/play/published.tsx";
/** What a teacher changes. It is kept out of the app's parts, so that their names stay the same. */
const COURSE_MODULES = ["built:lessons", "built:exercises"];
export const OFFLINE_WORKER = "offline.js";
/** Deno's zlib packs the app smaller at this level than at 9. */
const GZIP_LEVEL = 8;

/** In the one-file app these are data, so that a teacher's page can write a file with other contents. */
const CONTENTS_MODULES = ["lessons", "exercises", "material"];

/** Unpacks the app and its contents, and runs it. The page's policy knows both scripts by their hashes. */
const UNPACKER = `(async () => {
  const unpack = (id) => {
    const packed = Uint8Array.from(atob(document.getElementById(id).text), (it) => it.charCodeAt(0));
    return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")));
  };
  if (document.getElementById("${CONTENTS_ID}")) {
    self.${OWN_PAGE} = "<!doctype html>\\n" + document.documentElement.outerHTML;
    self.${OWN_CONTENTS} = await unpack("${CONTENTS_ID}").json();
  }
  const script = document.createElement("script");
  script.text = await unpack("app").text();
  document.head.append(script);
})();`;

/** The app as files for a web server. Each screen is a file of its own, loaded when it is opened. */
export async function assembleSite(
  modules: BuiltModules,
  { worksOffline = false } = {},
): Promise<Site> {
  const { outputFiles = [], metafile } = await bundle({
    entryPoints: { app: APP },
    external: [...COURSE_MODULES, "phaser"],
    format: "esm",
    splitting: true,
    chunkNames: PART_NAMES,
    metafile: true,
    outdir: "dist",
  }, modules);
  const site = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  // An open tab may fetch a newer course than it knew, but only one built for the same app.
  const course = `course-${digestOf([site.get("app.js")!])}.js`;
  // Phaser's own minified file is 20 KB smaller on the wire than what esbuild makes of it.
  const phaserScript = readFileSync(
    join(packageFolder("phaser"), "dist/phaser.esm.min.js"),
    "utf8",
  );
  const addPart = (script: string): string => {
    const name = `${PART_NAMES.replace("[hash]", digestOf([script]))}.js`;
    site.set(name, script);
    return name;
  };
  const [phaser, polyfills] = [phaserScript, await polyfillScript()].map(addPart);
  site.set(course, moduleText({ ...modules.lessons, ...modules.exercises }))
    .set("app.css", await styleSheet())
    .set("licences.txt", licencesOf(Object.keys(metafile!.inputs)));
  // A host ignores the query, but no browser can then take an older file for this one.
  const changing = ["app.js", "app.css", course];
  const addressOf = (name: string): string =>
    changing.includes(name) ? `${name}?v=${digestOf([site.get(name)!])}` : name;
  const imports = Object.fromEntries([
    ["phaser", `./${phaser}`],
    ...COURSE_MODULES.map((name) => [name, `./${addressOf(course)}`]),
  ]);
  const importMap = JSON.stringify({ imports });
  const preloading = preloadingScript(metafile!, APP, imports);
  // Only an older browser fetches them. A script that is written into the page runs before the app.
  const polyfilling =
    `if (${NEEDS_POLYFILLS}) document.write('<script src="${polyfills}"><\\/script>');`;
  const head = [
    `<script type="importmap">${importMap}</script>`,
    ...worksOffline ? [`<meta name="offline-worker" content="${OFFLINE_WORKER}">`] : [],
    `<script>${preloading}</script>`,
    `<link rel="stylesheet" href="${addressOf("app.css")}">`,
    `<script>${polyfilling}</script>`,
    `<script type="module" src="${addressOf("app.js")}"></script>`,
  ].join("\n");
  // Last, so that whoever writes the files in order never leaves a page whose files are missing.
  site.set("index.html", page({ head, inlineScripts: [importMap, preloading, polyfilling] }));
  if (worksOffline) site.set(OFFLINE_WORKER, await offlineWorker(site, addressOf));
  return site;
}

/** The whole app as one page that needs no server. */
export async function assembleSingleFile(modules: BuiltModules, licences: string): Promise<string> {
  const readers = CONTENTS_MODULES.map((name) => [
    name,
    `export const { ${Object.keys(modules[name]).join(", ")} } = self.${OWN_CONTENTS};`,
  ]);
  const app = await bundleText({ entryPoints: [APP] }, {
    ...modules,
    ...Object.fromEntries(readers),
  });
  const contents = Object.assign({}, ...CONTENTS_MODULES.map((name) => modules[name]));
  return await packedPage(app, licences, contentsBlock(packed(JSON.stringify(contents))));
}

/** The page that plays a published game, with a gap for the game. */
export async function assembleGamePage(modules: BuiltModules): Promise<string> {
  const { outputFiles = [], metafile } = await bundle(
    // The list of worlds names their screens, which a player never opens.
    { entryPoints: [GAME_ENTRY], external: ["*/screen.tsx"], format: "iife", metafile: true },
    modules,
  );
  const licences = licencesOf(Object.keys(metafile!.inputs));
  return await packedPage(outputFiles[0].text, licences, GAME_GAP);
}

async function packedPage(app: string, licences: string, data = ""): Promise<string> {
  const script = await polyfillScript() + app;
  const head = [
    `<style>${await styleSheet()}</style>`,
    `<script type="text/plain" id="licences">${licences.replaceAll("<", "&lt;")}</script>`,
    `<script type="text/plain" id="app">${packed(script)}</script>${data}`,
    `<script>${UNPACKER}</script>`,
  ].join("\n");
  return page({ head, inlineScripts: [UNPACKER, script] });
}

function packed(text: string): string {
  return gzipSync(text, { level: GZIP_LEVEL }).toString("base64");
}

function offlineWorker(site: Site, addressOf: (name: string) => string): Promise<string> {
  const define = {
    SITE_ADDRESSES: JSON.stringify([...site.keys()].map(addressOf)),
    SITE_DIGEST: `"${digestOf(site.values())}"`,
  };
  return bundleText({ entryPoints: ["src/app/offline_worker.ts"], define });
}

/** Every style sheet in `src/app`, the shared ones first so that screens can build on them. */
async function styleSheet(): Promise<string> {
  const paths = listFiles("src/app", ".css");
  const basics = paths.filter((path) => /^(shell|world|prose)\//.test(path));
  const shared = paths.filter((path) => !path.startsWith("screens/"));
  const contents = [...new Set([...basics, ...shared, ...paths])]
    .map((path) => `@import "./src/app/${path}";`).join("\n");
  return forOlderBrowsers(
    await bundleText({ stdin: { contents, loader: "css", resolveDir: PROJECT_ROOT } }),
  );
}
