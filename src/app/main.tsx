import { render } from "preact";
import { LIVE_CLASS, SERVER_WARNING } from "../formats/site_files.ts";
import { App } from "./app.tsx";
import { keepSaving } from "./screens/work/saving.ts";
import { listenForKeys } from "./shell/use_keys.ts";
import { warn } from "./shell/warnings.tsx";
import { followOtherTabs } from "./storage/browser_store.ts";
import { learnWhetherLasting } from "./storage/risk.ts";
import { warmAnEngine } from "./world/engines.ts";

/** The first screen gets the network to itself for this long. */
const OFFLINE_COPY_DELAY = 3_000;

warmAnEngine();
listenForKeys();
followOtherTabs();
learnWhetherLasting();
keepSaving();

// A page of a live class is not drawn until it knows which answers it must hide.
const role = metaContent(LIVE_CLASS);
if (role === undefined) render(<App />, document.body);
else {
  void import("./live/start.ts").then(({ startLiveClass }) => startLiveClass(role))
    .then((ClassBar) => render(<App ClassBar={ClassBar} />, document.body));
}

const serverWarning = metaContent(SERVER_WARNING);
if (serverWarning) warn(serverWarning);

// Only the built site names a worker, and only a secure address may have one.
const offlineWorker = metaContent("offline-worker");
if (offlineWorker) {
  setTimeout(
    () => navigator.serviceWorker?.register(offlineWorker).catch(() => {}),
    OFFLINE_COPY_DELAY,
  );
}

function metaContent(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content;
}
