import { notify } from "../shell/notices.tsx";
import { Store } from "./store.ts";

/** The one store of this page. */
export const store: Store = new Store(() => localStorage, notify);

// A browser sends this event to every tab but the one that saved.
addEventListener("storage", () => {
  notify(
    "Heirloom is open in another tab too. If both change the same thing, My work keeps both versions.",
  );
}, { once: true });
