import { dismissNotice } from "../shell/notices.tsx";
import { warn } from "../shell/warnings.tsx";
import { attempt, KEY_PREFIX, SEAT_KEY, smallArea } from "./area.ts";
import { LargeArea } from "./large_area.ts";
import { Store } from "./store.ts";
import { RESCUE_PREFIX } from "./unfinished.ts";

/** What one tab tells the others. `localStorage` has an event of its own. */
type News = { readonly changed: string } | { readonly isCleared: true };

let otherTabs: BroadcastChannel | undefined;

const largeArea: LargeArea = new LargeArea({
  onLoaded: (name) => store.refresh(name),
  onCommitted: (name) => tell({ changed: name }),
  onOverwritten: (name, text) => store.keep(name, text, "other-tab"),
  onRefused(name, error): void {
    const text = attempt(() => largeArea.get(name));
    if (text !== undefined) store.noteRefusal(name, text, error);
  },
});

/** The one store of this page. */
export const store: Store = new Store({ small: smallArea, large: largeArea }, warn);

/** A screen that reads or writes large entries waits for this first. */
export function loadLargeEntries(): Promise<void> {
  return largeArea.load();
}

/** Waits until the browser has stored or refused every change so far. Closing the tab asks first. */
export async function untilStored(): Promise<void> {
  const waiting = new AbortController();
  addEventListener("beforeunload", (event) => event.preventDefault(), waiting);
  await largeArea.settle();
  waiting.abort();
}

/** Waits for the changes so far, and says whether the browser has really stored that entry. */
export async function isSafelyStored(name: string): Promise<boolean> {
  await largeArea.settle();
  return !store.isUnsaved(name);
}

/** Says whether the browser has really deleted everything. */
export async function clearEveryTab(): Promise<boolean> {
  await loadLargeEntries();
  const hadLargeEntries = largeArea.isUnreadable || largeArea.names().length > 0;
  const isDeleted = await largeArea.deleteAll().then(() => true, () => !hadLargeEntries);
  attempt(() => Object.keys(localStorage))
    ?.filter((key) => key.startsWith(RESCUE_PREFIX) || key === SEAT_KEY)
    .forEach((key) => localStorage.removeItem(key));
  store.clear();
  tell({ isCleared: true });
  await untilStored();
  return isDeleted;
}

/** Keeps the store in step with the browser's other tabs, for as long as the page is open. */
export function followOtherTabs(): void {
  otherTabs = new BroadcastChannel("heirloom");
  otherTabs.onmessage = ({ data }: MessageEvent<News>) => {
    if ("changed" in data) return void largeArea.reload(data.changed);
    largeArea.forgetAll();
    store.beginNewEra();
  };
  addEventListener("pagehide", () => largeArea.rescueUnfinished());
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(RESCUE_PREFIX)) void largeArea.finishRescued();
    if (key === null || key.startsWith(KEY_PREFIX)) store.refresh(key?.slice(KEY_PREFIX.length));
  });
  // An offer to undo would bring cleared work back.
  store.onCleared(dismissNotice);
  // A page that Back brings out of the browser's cache has heard nothing while it was away.
  addEventListener("pageshow", () => store.refresh());
  addEventListener("beforeunload", (event) => store.hasUnsaved && event.preventDefault());
}

function tell(news: News): void {
  otherTabs?.postMessage(news);
}
