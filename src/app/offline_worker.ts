// The built site's service worker. It keeps a copy of every file, for when the network fails.
import { isNamedByContent } from "../formats/site_files.ts";

/** The build fills these in. The addresses are those by which the page asks for its files. */
declare const SITE_ADDRESSES: string[];
declare const SITE_DIGEST: string;

/** The little of a service worker's world that this needs. Its full types clash with the page's. */
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** Two copies of Heirloom on one host must not clear each other's files. */
const FAMILY = `heirloom ${worker.registration.scope} `;
const CACHE = FAMILY + SITE_DIGEST;
/** A tab that was opened before the site was republished still needs the files that it knew. */
const OLDER_COPIES_KEPT = 1;
/** A network that has not delivered a file by then counts as stalled. */
const PATIENCE_MILLISECONDS = 2_500;

async function keepEverything(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(["./", ...SITE_ADDRESSES].map(async (address) => {
    const kept = isNamedByContent(address) && await caches.match(address);
    await (kept
      ? cache.put(address, kept)
      : cache.add(new Request(address, { cache: "no-cache" })));
  })).catch(async (error) => {
    // Half a copy must not push a whole one out.
    await caches.delete(CACHE);
    throw error;
  });
  await worker.skipWaiting();
}

async function dropOlderCopies(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.slice(0, -OLDER_COPIES_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * An address that names a version is answered from the copy. For the rest, the page above all, the
 * network comes first, so that a teacher's new lesson shows at once. It gets only so long.
 */
async function answer(request: Request): Promise<Response> {
  const { pathname, searchParams } = new URL(request.url);
  const namesVersion = isNamedByContent(pathname) || searchParams.has("v");
  const same = request.mode !== "navigate" && namesVersion && await caches.match(request);
  if (same) return same;
  const older = await caches.match(request, { cacheName: CACHE, ignoreSearch: true });
  if (older === undefined) return fetch(request);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const fresh = await Promise.race([fetchWhole(request), patience]).catch(() => undefined);
  return fresh instanceof Response && fresh.ok ? fresh : older;
}

/** A network can stall halfway through a file too. */
async function fetchWhole(request: Request): Promise<Response> {
  const response = await fetch(request, { cache: "no-cache" });
  await response.clone().arrayBuffer();
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(keepEverything()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderCopies()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
