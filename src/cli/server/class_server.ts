import { timingSafeEqual } from "node:crypto";
import { isNamedByContent, LIVE_CLASS } from "../../formats/site_files.ts";
import { newId } from "../../live/protocol/codes.ts";
import { CLASS_PATHS, type Role } from "../../live/protocol/roles.ts";
import { isFromOwnPage, isThisComputer, networkUrls, ownUrlOf } from "./addresses.ts";
import type { ClassSites } from "./class_sites.ts";
import { ClassSockets } from "./class_sockets.ts";
import { type RunningServer, type ServerOptions, startServer, withMeta } from "./server.ts";
import { singleFileOnDemand } from "./single_file.ts";

const NOT_CACHED = { "cache-control": "no-store" };
/** The longest that browsers allow. The key itself is worthless once the command has stopped. */
const TEACHER_COOKIE_SECONDS = 400 * 24 * 60 * 60;

export interface ClassOptions extends Pick<ServerOptions, "host" | "port"> {
  readonly sites: ClassSites;
  /** The address that students are given, if it is not one of this computer's own. */
  readonly address?: URL;
}

/** Serves the app with a live class. It has nothing about a student except in memory. */
export class ClassServer {
  readonly server: RunningServer;
  private readonly keys = { "teacher": newId(), "second screen": newId() };
  private readonly singleFile = singleFileOnDemand();
  private readonly sockets = new ClassSockets(() => ({
    addresses: this.studentUrls,
    secondScreenPath: `${CLASS_PATHS.enter}?key=${this.keys["second screen"]}`,
  }));

  constructor(private readonly options: ClassOptions) {
    const { host, port, sites } = options;
    this.server = startServer({
      host,
      port,
      site: (request) => {
        const role = this.roleOf(request);
        return withMeta(role === "teacher" ? sites.teacher : sites.students, LIVE_CLASS, role);
      },
      intercept: (request, from) => this.intercept(request, from),
    });
  }

  /** Whoever opens this becomes the teacher. */
  get teacherLink(): string {
    return `${ownUrlOf(this.server.url)}${CLASS_PATHS.enter}?key=${this.keys.teacher}`;
  }

  /** The addresses that other computers can use, or this computer's own if there is none. */
  get studentUrls(): string[] {
    if (this.options.address) return [this.options.address.href];
    const urls = networkUrls(this.server.url);
    const outward = urls.filter((url) => !isThisComputer(new URL(url).hostname));
    return outward.length > 0 ? outward : urls;
  }

  stop(): Promise<void> {
    this.sockets.closeAll();
    return this.server.stop();
  }

  /** A browser sends one host's cookies to all its ports, so each server has a name of its own. */
  private get cookieName(): string {
    return `heirloom-class-${new URL(this.server.url).port}`;
  }

  private roleOf({ headers }: Request): Role {
    const cookie = new RegExp(`(?:^|; )${this.cookieName}=(\\w+)`);
    return this.roleFor(cookie.exec(headers.get("cookie") ?? "")?.[1]);
  }

  private roleFor(key = ""): Role {
    const given = new TextEncoder().encode(key);
    const fits = (role: keyof typeof this.keys): boolean => {
      const right = new TextEncoder().encode(this.keys[role]);
      return given.length === right.length && timingSafeEqual(given, right);
    };
    return (["teacher", "second screen"] as const).find(fits) ?? "student";
  }

  private intercept(request: Request, from: string): Response | Promise<Response> | undefined {
    const { pathname, searchParams } = new URL(request.url);
    switch (pathname.slice(1)) {
      case CLASS_PATHS.enter:
        return this.enter(searchParams.get("key") ?? "");
      case CLASS_PATHS.parts:
        return Response.json([...this.options.sites.students.keys()].filter(isNamedByContent));
      case CLASS_PATHS.teacherSocket:
        return this.obstacleTo(request) ??
          this.sockets.connectTeacher(request, this.roleOf(request));
      case CLASS_PATHS.studentSocket:
        return this.obstacleTo(request) ?? this.sockets.connectStudent(request, from);
      default:
        return this.roleOf(request) === "teacher" ? this.singleFile(request) : undefined;
    }
  }

  /** The key moves into a cookie that no script can read, before the address bar has shown it. */
  private enter(key: string): Response {
    const role = this.roleFor(key);
    if (role === "student") {
      const reason = "This link is from an earlier run of heirloom class, or is not complete.";
      return new Response(reason, { status: 403, headers: NOT_CACHED });
    }
    // A second screen may be borrowed, so its browser forgets the key when it is closed.
    const life = role === "teacher" ? `; Max-Age=${TEACHER_COOKIE_SECONDS}` : "";
    const headers = {
      ...NOT_CACHED,
      "set-cookie": `${this.cookieName}=${key}; Path=/; HttpOnly; SameSite=Lax${life}`,
      "location": role === "teacher" ? "../#/class" : "../#/class/room",
    };
    return new Response(null, { status: 303, headers });
  }

  private obstacleTo(request: Request): Response | undefined {
    if (!isFromOwnPage(request, this.options.address)) {
      return new Response("Only Heirloom's own page may connect.", { status: 403 });
    }
    const { headers } = request;
    if (
      headers.get("upgrade")?.toLowerCase() !== "websocket" || !headers.has("sec-websocket-key")
    ) {
      return new Response("This address is for a WebSocket.", { status: 426 });
    }
  }
}
