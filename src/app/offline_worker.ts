// The built site's service worker. It keeps a copy of every file, for when the network is gone.

/** The build fills these in. */
declare const SITE_FILES: string[];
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

async function keepEverything(): Promise<void> {
  const requests = ["./", ...SITE_FILES].map((name) => new Request(name, { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
  await worker.skipWaiting();
}

async function dropOlderCopies(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The network comes first, so that a teacher's new lesson shows at once. */
async function answer(request: Request): Promise<Response> {
  const fresh = await fetch(request).catch(() => undefined);
  if (fresh?.ok) return fresh;
  return await caches.match(request, { cacheName: CACHE, ignoreSearch: true }) ?? fresh ??
    Response.error();
}

worker.addEventListener("install", (event) => event.waitUntil(keepEverything()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderCopies()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
