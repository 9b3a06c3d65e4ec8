import { effect } from "@preact/signals";
import type { Link } from "../../src/live/links/link.ts";
import { StudentLink } from "../../src/live/links/student_link.ts";
import { TeacherLink } from "../../src/live/links/teacher_link.ts";
import { BEAT_MILLISECONDS } from "../../src/live/protocol/limits.ts";
import type { IncomingHandIn } from "../../src/live/protocol/messages.ts";
import { CLASS_PATHS } from "../../src/live/protocol/roles.ts";
import { ROOT } from "./heirloom.ts";

const PATIENCE_MILLISECONDS = 60_000;

/** The real `heirloom class`, on loopback. */
export async function startClass(
  { port = 0, args = [] as string[], denoFlags = [] as string[], env = {} } = {},
) {
  const options = ["--host", "127.0.0.1", "--port", String(port), "--no-open", ...args];
  const process = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", ...denoFlags, `${ROOT}main.ts`, "class", ...options],
    stdout: "piped",
    stderr: "piped",
    env,
  }).spawn();
  const warnings = new Response(process.stderr).text();
  let printed = "";
  for await (const bytes of process.stdout.values({ preventCancel: true })) {
    printed += new TextDecoder().decode(bytes);
    if (/Students join at \S+\n/.test(printed)) break;
  }
  if (printed === "") throw new Error(await warnings);
  const teacherLink = new URL(/http\S+/.exec(printed)![0]);
  let stopping: Promise<string> | undefined;
  /** It gets no chance to tidy up, as when a laptop's battery dies. Returns all that it printed. */
  const stop = () =>
    stopping ??= (async () => {
      process.kill("SIGKILL");
      await process.status;
      return printed + await new Blob(await Array.fromAsync(process.stdout)).text() +
        await warnings;
    })();
  return {
    printed,
    pid: process.pid,
    teacherLink: teacherLink.href,
    url: `${teacherLink.origin}/`,
    port: Number(teacherLink.port),
    stop,
    [Symbol.asyncDispose]: async () => void await stop(),
  };
}

export type RunningClass = Awaited<ReturnType<typeof startClass>>;

/** The cookie that a link with a key gives. */
export async function cookieFrom(link: string) {
  const response = await fetch(link, { redirect: "manual" });
  await response.body?.cancel();
  return response.headers.get("set-cookie")?.split(";")[0] ?? "";
}

/** A socket as a page of that server would open it. */
export function socketTo(url: string, path: string, headers: Record<string, string> = {}) {
  const options = { headers: { origin: new URL(url).origin, ...headers } };
  return new WebSocket(url.replace("http", "ws") + path, options as unknown as string[]);
}

/** Waits until a condition on signals is true. */
export function until(condition: () => unknown) {
  const { promise, resolve, reject } = Promise.withResolvers<void>();
  const timer = setTimeout(
    () => reject(new Error(`It never became true: ${condition}`)),
    PATIENCE_MILLISECONDS,
  );
  const stop = effect(() => void (condition() && resolve()));
  return promise.finally(() => {
    clearTimeout(timer);
    stop();
  });
}

async function connected<Linked extends Link<never, unknown>>(link: Linked, socket: WebSocket) {
  socket.onopen = () => link.opened((text) => socket.send(text));
  socket.onmessage = ({ data }) => link.receive(data);
  socket.onclose = () => link.closed();
  const beating = setInterval(() => link.beat(), BEAT_MILLISECONDS);
  await until(() => link.isConnected);
  return {
    link,
    [Symbol.dispose]() {
      clearInterval(beating);
      socket.close();
    },
  };
}

/** The teacher's real link, with no page around it. Storing takes it no time. */
export async function simulatedTeacher({ url, teacherLink }: RunningClass) {
  const handIns: IncomingHandIn[] = [];
  const link = new TeacherLink({
    latest: () => undefined,
    store: () => Promise.resolve(true),
    storeHandIn: (handIn) => Promise.resolve(void handIns.push(handIn)),
  }, Date.now);
  const socket = socketTo(url, CLASS_PATHS.teacherSocket, {
    cookie: await cookieFrom(teacherLink),
  });
  return { ...await connected(link, socket), handIns };
}

export function simulatedStudent({ url }: RunningClass, name: string, code: string) {
  const link = new StudentLink(undefined, Date.now);
  link.join(name, code);
  return connected(link, socketTo(url, CLASS_PATHS.studentSocket));
}

/** A wireless network between a browser and a port on loopback. While it is down, nothing gets through. */
export function flakyNetwork(port: number) {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const open = new Set<Deno.Conn>();
  let isDown = false;
  const hangUp = (connection: Deno.Conn) => {
    if (!open.delete(connection)) return;
    try {
      connection.close();
    } catch { /* The other side was first. */ }
  };
  const carry = async (near: Deno.Conn) => {
    open.add(near);
    if (isDown) return;
    const far = await Deno.connect({ hostname: "127.0.0.1", port });
    open.add(far);
    await Promise.race([near.readable.pipeTo(far.writable), far.readable.pipeTo(near.writable)])
      .finally(() => hangUp(far));
  };
  void (async () => {
    for await (const near of listener) carry(near).catch(() => {}).finally(() => hangUp(near));
  })().catch(() => {});
  const setDown = (down: boolean) => {
    isDown = down;
    if (down) [...open].forEach(hangUp);
  };
  return {
    url: `http://127.0.0.1:${listener.addr.port}/`,
    setDown,
    [Symbol.dispose]() {
      setDown(true);
      listener.close();
    },
  };
}
