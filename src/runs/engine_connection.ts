import { Channel, type Stopped } from "../sandbox/channel/channel.ts";
import { framePort, HUSH_SCRIPT } from "../sandbox/channel/frame_port.ts";
import { workerPort } from "../sandbox/channel/worker_port.ts";
import type { GuestProgram } from "../xray/source_index.ts";
import type { Connection, OnPrinted, Reply, Request } from "./messages.ts";

/** The time limit inside stops most endless code after a second. This ends whatever gets past it. */
const MAX_SILENT_SECONDS = 1.8;
const WENT_SILENT = "The code stopped answering, so the run was ended. Is there an endless loop?";
/** A program has no time limit, and keeps showing that it is alive. A worker that has crashed does not. */
const MAX_SILENT_SECONDS_OF_A_PROGRAM = 20;
const PROGRAM_WENT_SILENT = "The program stopped answering. It may have run out of memory.";

/** A connection to a new engine: in a worker, or in the sandbox's frame if it has a learner's code. */
export class EngineConnection implements Connection {
  private readonly channel: Channel;
  /** A run cannot go on in another engine, so once this one stops, every request gets this reply. */
  private lastReply: Reply | undefined;

  constructor(engineScript: string, program?: GuestProgram) {
    const script = `const GUEST = ${program?.script};\n${engineScript}`;
    this.channel = program
      ? new Channel((listener) => framePort(`${script};${HUSH_SCRIPT}`, listener), {
        seconds: MAX_SILENT_SECONDS,
      })
      : new Channel((listener) => workerPort(script, listener));
    this.channel.warmUp();
  }

  async send(request: Request, onPrinted?: OnPrinted): Promise<Reply> {
    // The engine has the program's code already, and no use for its index.
    const light = "spec" in request
      ? { ...request, spec: { ...request.spec, program: undefined, pictures: undefined } }
      : request;
    const isPatient = request.type === "program" && request.isPatient;
    const seconds = isPatient ? MAX_SILENT_SECONDS_OF_A_PROGRAM : undefined;
    try {
      const onProgress = (lines: unknown): void => onPrinted?.(lines as string[]);
      return await this.channel.ask(light, { seconds, onProgress }) as Reply;
    } catch (error) {
      const { ending, detail, message } = error as Stopped;
      const silence = isPatient ? PROGRAM_WENT_SILENT : WENT_SILENT;
      const cause = ending === "too slow" ? silence : detail ?? message;
      return this.end({ failure: { message: cause, isFatal: true } });
    }
  }

  close(): void {
    this.end({});
  }

  private end(reply: Reply): Reply {
    this.channel.close();
    return this.lastReply ??= reply;
  }
}
