// Runs each script that it is sent in a realm of its own, and answers with what the script posts.
// Only text crosses over, so one submission can leave nothing behind for the next.
import { runInNewContext } from "node:vm";

const RUNNER = `((script) => {
  const { stringify } = JSON;
  let posted;
  globalThis.self = globalThis;
  globalThis.performance = { now: Date.now };
  globalThis.postMessage = (message) => void (posted ??= stringify(message));
  script();
  return posted;
})`;

self.onmessage = ({ data: script }: MessageEvent<string>) => {
  const posted = runInNewContext(
    `${RUNNER}(function () {${script}\n})`,
    Object.create(null),
    { contextCodeGeneration: { strings: false, wasm: false } },
  );
  self.postMessage(JSON.parse(posted));
};
self.postMessage("awake");
