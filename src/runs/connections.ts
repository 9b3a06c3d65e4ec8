import type { GuestProgram } from "../xray/source_index.ts";
import { type Connection, PULSE, type Reply, type Request } from "./messages.ts";
import { HUSH_SCRIPT, openSandbox } from "./sandbox.ts";

/** The guard inside stops most endless code after a second. This ends whatever gets past it. */
const WATCHDOG_MILLISECONDS = 1_800;

/** Something that takes messages and can be ended: a worker, or the sandbox around one. */
export interface Port {
  post(message: unknown): void;
  end(): void;
}

/** Opens a connection to a new engine: in a worker, or in the sandbox if it has a learner's code. */
export function openConnection(engineScript: string, program?: GuestProgram): Connection {
  const script = `const GUEST_MODULE = ${program?.script};\n${engineScript}`;
  return program
    ? new PortConnection(openSandbox, `${script};${HUSH_SCRIPT}`, true)
    : new PortConnection(openWorker, script, false);
}

type OpenPort = (
  script: string,
  onMessage: (message: unknown) => void,
  onError: (cause: string) => void,
) => Port;

const openWorker: OpenPort = (script, onMessage, onError) => {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(url);
  worker.onmessage = (event) => onMessage(event.data);
  worker.onerror = (event) => onError(event.message);
  return {
    post: (message) => worker.postMessage(message),
    end: () => {
      // Chromium keeps a worker that is ended while it loads, and with it all that these hold.
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
};

class PortConnection implements Connection {
  private readonly port: Port;
  private readonly waiting: ((reply: Reply) => void)[] = [];
  private watchdog: ReturnType<typeof setTimeout> | undefined;
  private lastWord: Reply | undefined;
  /** Loading is not timed, because a slow laptop may take a while over it. */
  private isAwake = false;

  constructor(open: OpenPort, script: string, private readonly isWatched: boolean) {
    this.port = open(script, (message) => this.receive(message), (cause) => this.fail(cause));
  }

  send(request: Request): Promise<Reply> {
    if (this.lastWord) return Promise.resolve(this.lastWord);
    // The engine has the program's code already, and no use for its index.
    const light = request.type === "start"
      ? { ...request, spec: { ...request.spec, program: undefined, pictures: undefined } }
      : request;
    this.port.post(light);
    const reply = new Promise<Reply>((resolve) => this.waiting.push(resolve));
    if (this.waiting.length === 1) this.windWatchdog();
    return reply;
  }

  close(): void {
    this.end({});
  }

  private receive(message: unknown): void {
    if (message !== PULSE) this.waiting.shift()?.(message as Reply);
    this.isAwake = true;
    this.windWatchdog();
  }

  private windWatchdog(): void {
    clearTimeout(this.watchdog);
    if (!this.isWatched || !this.isAwake || this.waiting.length === 0) return;
    const cause = "The code stopped answering, so the run was ended. Is there an endless loop?";
    this.watchdog = setTimeout(() => this.fail(cause), WATCHDOG_MILLISECONDS);
  }

  private fail(message: string): void {
    this.end({ failure: { message, isFatal: true } });
  }

  private end(lastWord: Reply): void {
    this.lastWord ??= lastWord;
    clearTimeout(this.watchdog);
    this.port.end();
    for (const resolve of this.waiting.splice(0)) resolve(this.lastWord);
  }
}
