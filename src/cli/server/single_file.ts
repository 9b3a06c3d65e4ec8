import { SINGLE_FILE } from "../../authoring/page_contents.ts";
import { buildSingleFile } from "../../build/site/build_site.ts";

/** The one file takes a while to build, and only a teacher who downloads or hands it out needs it. */
export function singleFileOnDemand(): (request: Request) => Promise<Response> | undefined {
  let built: Promise<string> | undefined;
  const headers = { "content-type": "text/html; charset=utf-8" };
  return ({ url }) =>
    new URL(url).pathname === `/${SINGLE_FILE}`
      ? (built ??= buildSingleFile()).then((page) => new Response(page, { headers }))
      : undefined;
}
