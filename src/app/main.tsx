import { render } from "preact";
import { App } from "./app.tsx";
import { warmAnEngine } from "./world/engines.ts";

/** The first screen gets the network to itself for this long. */
const OFFLINE_COPY_DELAY = 3_000;

warmAnEngine();
render(<App />, document.body);

// Only the built site names a worker, and only a secure address may have one.
const offlineWorker = document.querySelector<HTMLMetaElement>("meta[name=offline-worker]")?.content;
if (offlineWorker) {
  setTimeout(
    () => navigator.serviceWorker?.register(offlineWorker).catch(() => {}),
    OFFLINE_COPY_DELAY,
  );
}
