import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import type { Site } from "../../build/site/build_site.ts";
import { digestOf } from "../../build/bundling/digest.ts";
import { isNamedByContent } from "../../formats/site_files.ts";

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
};
const SMALLEST = { level: 9 };
const KEEP_FOR_GOOD = "max-age=31536000, immutable";
const ASK_EACH_TIME = "no-cache";

interface PackedFile {
  readonly text: string;
  readonly tag: string;
  readonly gzipped: Uint8Array<ArrayBuffer>;
}

/** Answers requests for a site's files, compressed, and so that a browser fetches each only once. */
export class SiteResponder {
  private readonly packed = new Map<string, PackedFile>();

  constructor(private readonly site: (request: Request) => Site) {}

  respond(request: Request): Response {
    const { method, url, headers: asked } = request;
    if (!["GET", "HEAD"].includes(method)) return new Response("Not allowed", { status: 405 });
    const name = new URL(url).pathname.slice(1) || "index.html";
    const text = this.site(request).get(name);
    if (text === undefined) return new Response("Not found", { status: 404 });
    const { tag, gzipped } = this.pack(name, text);
    const headers = new Headers(
      isNamedByContent(name)
        ? { "cache-control": KEEP_FOR_GOOD }
        : { "cache-control": ASK_EACH_TIME, "etag": tag },
    );
    headers.set("vary", "accept-encoding");
    if (asked.get("if-none-match")?.includes(tag)) {
      return new Response(null, { status: 304, headers });
    }
    headers.set("content-type", `${CONTENT_TYPES[extname(name)] ?? "text/plain"}; charset=utf-8`);
    headers.set("x-content-type-options", "nosniff");
    // Not Brotli: browsers do not accept it over the plain HTTP by which a class connects.
    if (!asked.get("accept-encoding")?.includes("gzip")) return new Response(text, { headers });
    headers.set("content-encoding", "gzip");
    return new Response(gzipped, { headers });
  }

  /** A file is compressed once, however many students ask for it. */
  private pack(name: string, text: string): PackedFile {
    let file = this.packed.get(name);
    if (file?.text !== text) {
      file = {
        text,
        tag: `W/"${digestOf([text])}"`,
        gzipped: new Uint8Array(gzipSync(text, SMALLEST)),
      };
      this.packed.set(name, file);
    }
    return file;
  }
}
