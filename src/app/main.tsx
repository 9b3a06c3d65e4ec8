import { render } from "preact";
import { App } from "./app.tsx";
import { listenForKeys } from "./shell/use_keys.ts";
import { followOtherTabs } from "./storage/browser_store.ts";
import { learnWhetherLasting } from "./storage/risk.ts";
import { warmAnEngine } from "./world/engines.ts";

/** The first screen gets the network to itself for this long. */
const OFFLINE_COPY_DELAY = 3_000;

warmAnEngine();
listenForKeys();
followOtherTabs();
learnWhetherLasting();
render(<App />, document.body);

// Only the built site names a worker, and only a secure address may have one.
const offlineWorker = document.querySelector<HTMLMetaElement>("meta[name=offline-worker]")?.content;
if (offlineWorker) {
  setTimeout(
    () => navigator.serviceWorker?.register(offlineWorker).catch(() => {}),
    OFFLINE_COPY_DELAY,
  );
}
