import { withPolyfills } from "./polyfills.ts";
import type { Listener, Port } from "./port.ts";

/**
 * The only script in the sandbox's frame: it starts the worker and passes messages both ways.
 * The page's security policy allows it by its hash.
 */
export const SANDBOX_SCRIPT = `onmessage = ({ data, ports: [port] }) => {
  onmessage = null;
  const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.onmessage = (event) => port.postMessage(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    port.postMessage({ ending: "crashed", detail: event.message });
  };
  port.onmessage = (event) => worker.postMessage(event.data);
};`;

/**
 * Takes away the ways in which a worker's code could speak for the worker or outlast its turn.
 * It runs once our own code has what it needs, and before any of a learner's.
 */
export const HUSH_SCRIPT = `
for (let scope = globalThis; scope !== null; scope = Object.getPrototypeOf(scope)) {
  for (const name of [
    "postMessage", "close", "addEventListener", "dispatchEvent", "onmessage", "importScripts",
    "Worker", "setTimeout", "setInterval", "queueMicrotask", "console", "Deno", "process",
    "Atomics",
  ]) Reflect.deleteProperty(scope, name);
}`;

const SANDBOX_POLICY = "default-src 'none'; script-src 'unsafe-inline'; worker-src blob:";

/**
 * Runs a script in a worker inside a frame with no origin and no network. It cannot reach the page
 * or its storage, and removing the frame ends it even in the middle of a loop.
 */
export function framePort(script: string, listener: Listener): Port {
  const { port1: ours, port2: theirs } = new MessageChannel();
  ours.onmessage = ({ data }) => listener(data);
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-scripts");
  frame.hidden = true;
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${SANDBOX_POLICY}">` +
    `<script>${SANDBOX_SCRIPT}</script>`;
  frame.onload = () => frame.contentWindow?.postMessage(withPolyfills(script), "*", [theirs]);
  document.body.append(frame);
  return {
    post: (question) => ours.postMessage(question),
    end: () => {
      ours.close();
      frame.remove();
    },
  };
}
