import type { Frame } from "../core/frame.ts";
import type { Connection, Request } from "./messages.ts";

/** Stands in for an engine, and shows frames that were made elsewhere. It can only seek. */
export function filmOf(frames: readonly Frame[]): Connection {
  const horizon = frames.length - 1;
  return {
    send(request: Request) {
      const frame = frames[request.type === "seek" ? Math.min(request.tick, horizon) : 0];
      return Promise.resolve({
        report: { frame, horizon, jumped: true, isAltered: false, kinds: [], guests: {} },
      });
    },
    close(): void {},
  };
}
