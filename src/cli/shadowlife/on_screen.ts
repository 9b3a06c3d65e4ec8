import { basename, extname } from "node:path";
import { COMMAND_RUN_PATH, type CommandRun } from "../../formats/command_run.ts";
import { isNamedByContent } from "../../formats/site_files.ts";
import { writeWorld } from "../../formats/world_file.ts";
import type { Row } from "../../worlds/shadowlife/mod.ts";
import { warn } from "../system/output.ts";
import { buildSite, type Site } from "../../build/site/build_site.ts";
import { openBrowser } from "../server/open_browser.ts";
import { startServer } from "../server/server.ts";
import type { Request } from "./request.ts";

/** A browser that has not asked for the run by then is not coming, as over SSH. */
const PATIENCE_MILLISECONDS = 15_000;
const REPLY_MILLISECONDS = 300;

/** Shows a run in the browser until it ends or its page is left. Says whether anybody came. */
export async function showOnScreen(rows: readonly Row[], request: Request): Promise<boolean> {
  const { path, tickRate, maxTicks, flags } = request;
  const name = basename(path, extname(path));
  const run: CommandRun = { name, file: writeWorld(rows), tickRate, maxTicks };
  const site = selfSufficient(await buildSite());
  const ended = Promise.withResolvers<boolean>();
  let patience: ReturnType<typeof setTimeout> | undefined;
  const server = startServer({
    site: () => site,
    intercept: ({ url, method }) => {
      if (new URL(url).pathname !== `/${COMMAND_RUN_PATH}`) return undefined;
      clearTimeout(patience);
      if (method !== "POST") {
        return Response.json(run, { headers: { "cache-control": "no-store" } });
      }
      // Later, so that the reply is on its way before the command exits.
      setTimeout(() => ended.resolve(true), REPLY_MILLISECONDS);
      return new Response();
    },
  });
  const address = `${server.url}#/shadowlife?command=1`;
  warn(`The run is at ${address} (--headless shows nothing).`);
  if (!flags.has("no-open")) {
    const wait = openBrowser(address) ? PATIENCE_MILLISECONDS : 0;
    patience = setTimeout(() => ended.resolve(false), wait);
  }
  const wasWatched = await ended.promise;
  if (!wasWatched) warn("No browser opened it, so it runs here.");
  return wasWatched;
}

/** The page outlives the command, so it fetches every script now instead of on demand. */
function selfSufficient(site: Site): Site {
  const course = /"\.\/(course-[^"]+)"/.exec(site.get("index.html")!)![1];
  const links = [...[...site.keys()].filter(isNamedByContent), course]
    .map((address) => `<link rel="modulepreload" href="${address}">`).join("");
  const index = site.get("index.html")!.replace("</head>", `${links}</head>`);
  return new Map([...site, ["index.html", index]]);
}
