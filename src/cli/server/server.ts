import { InputError } from "../../core/input_error.ts";
import type { Site } from "../../build/site/build_site.ts";
import { SERVER_WARNING } from "../../formats/site_files.ts";
import { LOOPBACK } from "./addresses.ts";
import { SiteResponder } from "./site_responder.ts";

export const DEFAULT_PORT = 8420;
export const MAX_PORT = 65_535;

export interface ServerOptions {
  /** The site, asked for on each request so that it can be rebuilt, or depend on who asks. */
  readonly site: (request: Request) => Site;
  readonly host?: string;
  /** Left out: the default port, or the next free one if that is taken. */
  readonly port?: number;
  /** Gets the first look at each request, with the network address that it came from. */
  readonly intercept?: (request: Request, from: string) => Response | Promise<Response> | undefined;
}

export interface RunningServer {
  readonly url: string;
  /** Says so if it could not have the default port. The page shows the same words. */
  readonly warning?: string;
  readonly finished: Promise<void>;
  stop(): Promise<void>;
}

/** Serves a site from memory, so that no request can reach any other file. */
export function startServer(options: ServerOptions): RunningServer {
  const { host = LOOPBACK, port, site } = options;
  const server = listenIfFree(options, host, port ?? DEFAULT_PORT);
  if (server) return server;
  if (port !== undefined) {
    throw new InputError(`Port ${port} is in use. Choose another, or leave --port out.`);
  }
  // The same ports are tried each time, so that work which is done on one can be found again.
  for (let next = DEFAULT_PORT + 1; next <= MAX_PORT; next++) {
    const warning =
      `Port ${DEFAULT_PORT} is in use, so Heirloom is on port ${next}. A browser keeps work apart for each port, so your earlier work is not lost, but it does not show here. To get it back, close the program that has port ${DEFAULT_PORT}, which may be another Heirloom, and start again.`;
    const warned = (request: Request): Site => withMeta(site(request), SERVER_WARNING, warning);
    const moved = listenIfFree({ ...options, site: warned }, host, next);
    if (moved) return { ...moved, warning };
  }
  throw new InputError("No port is free.");
}

/** The same site, with a `<meta>` by which the server tells its page something. */
export function withMeta(site: Site, name: string, content: string): Site {
  const page = site.get("index.html")!
    .replace("</head>", `<meta name="${name}" content="${content}">\n</head>`);
  return new Map(site).set("index.html", page);
}

function listenIfFree(
  options: ServerOptions,
  host: string,
  port: number,
): RunningServer | undefined {
  try {
    return listen(options, host, port);
  } catch (error) {
    if (error instanceof Deno.errors.AddrInUse) return undefined;
    throw new InputError(`Cannot listen on ${host}: ${(error as Error).message}`);
  }
}

function listen({ site, intercept }: ServerOptions, hostname: string, port: number): RunningServer {
  const responder = new SiteResponder(site);
  const stopper = new AbortController();
  const server = Deno.serve(
    { hostname, port, signal: stopper.signal, onListen: () => {} },
    (request, { remoteAddr }) =>
      intercept?.(request, remoteAddr.hostname) ?? responder.respond(request),
  );
  return {
    url: `http://${hostname.includes(":") ? `[${hostname}]` : hostname}:${server.addr.port}/`,
    finished: server.finished,
    stop: () => {
      stopper.abort();
      return server.finished;
    },
  };
}
