import { InputError } from "../../core/input_error.ts";
import type { Site } from "../../build/site/build_site.ts";
import { SiteResponder } from "./site_responder.ts";

export const DEFAULT_PORT = 8420;
export const MAX_PORT = 65_535;
export const LOOPBACK = "127.0.0.1";
const ANY_FREE_PORT = 0;

export interface ServerOptions {
  /** The site, asked for on each request so that it can be rebuilt meanwhile. */
  readonly site: () => Site;
  readonly host?: string;
  /** Left out: the default port, or any free one if that is taken. */
  readonly port?: number;
  /** Gets the first look at each request. */
  readonly intercept?: (request: Request) => Response | Promise<Response> | undefined;
}

export interface RunningServer {
  readonly url: string;
  readonly finished: Promise<void>;
  stop(): Promise<void>;
}

/** Serves a site from memory, so that no request can reach any other file. */
export function startServer(options: ServerOptions): RunningServer {
  const { host = LOOPBACK, port } = options;
  try {
    return listen(options, host, port ?? DEFAULT_PORT);
  } catch (error) {
    if (!(error instanceof Deno.errors.AddrInUse)) {
      throw new InputError(`Cannot listen on ${host}: ${(error as Error).message}`);
    }
    if (port === undefined) return listen(options, host, ANY_FREE_PORT);
    throw new InputError(`Port ${port} is in use. Choose another, or leave --port out.`);
  }
}

function listen({ site, intercept }: ServerOptions, hostname: string, port: number): RunningServer {
  const responder = new SiteResponder(site);
  const stopper = new AbortController();
  const server = Deno.serve(
    { hostname, port, signal: stopper.signal, onListen: () => {} },
    (request) => intercept?.(request) ?? responder.respond(request),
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
