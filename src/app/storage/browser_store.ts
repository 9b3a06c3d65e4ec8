import { notify } from "../shell/notices.tsx";
import { Store } from "./store.ts";

/** The one store of this page. */
export const store: Store = new Store(() => localStorage, notify);
