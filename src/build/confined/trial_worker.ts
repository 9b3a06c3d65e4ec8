// Runs each trial's scripts in a realm of their own, and answers with what they post.
// Only text crosses over, so one submission can leave nothing behind for the next.
import { createContext, runInContext } from "node:vm";

/** Makes a realm look like a worker, and gives a function that tells what was posted first. */
const MAILBOX = `(() => {
  const { stringify } = JSON;
  let posted;
  globalThis.self = globalThis;
  globalThis.performance = { now: Date.now };
  globalThis.postMessage = (message) => void (posted ??= stringify(message));
  return () => posted;
})()`;

self.onmessage = ({ data: scripts }: MessageEvent<string[]>) => {
  const realm = createContext(Object.create(null), {
    codeGeneration: { strings: false, wasm: false },
  });
  const posted: () => string = runInContext(MAILBOX, realm);
  for (const script of scripts) runInContext(script, realm);
  self.postMessage(JSON.parse(posted()));
};
self.postMessage("awake");
