import { withPolyfills } from "./polyfills.ts";
import type { Listener, Port } from "./port.ts";

/** Runs a script in a plain worker, which confines nothing. Deno needs `{ type: "module" }`. */
export function workerPort(script: string, listener: Listener, options?: WorkerOptions): Port {
  const address = URL.createObjectURL(
    new Blob([withPolyfills(script)], { type: "text/javascript" }),
  );
  const worker = new Worker(address, options);
  worker.onmessage = ({ data }) => listener(data);
  worker.onerror = (event) => {
    event.preventDefault();
    listener({ ending: "crashed", detail: event.message });
  };
  return {
    post: (question) => worker.postMessage(question),
    end: () => {
      // Chromium keeps a worker that is ended while it loads, and with it all that these hold.
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
}
