import type { Page } from "playwright-core";

/** The value of each entry in the browser's large storage, read without the app. */
export function largeEntries(page: Page): Promise<Record<string, unknown>> {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.onsuccess = () => resolve(request.result));
    const database = await result(indexedDB.open("heirloom"));
    const table = database.transaction("entries").objectStore("entries");
    const [names, texts] = await Promise.all([result(table.getAllKeys()), result(table.getAll())]);
    database.close();
    return Object.fromEntries(names.map((name, at) => [name, JSON.parse(texts[at]).value]));
  });
}

/** Makes every write wait, until the returned function is called or the page is left. */
export async function keepDatabaseBusy(page: Page) {
  const state = await page.evaluateHandle(() =>
    new Promise<{ isBusy: boolean }>((resolve) => {
      indexedDB.open("heirloom").onsuccess = ({ target }) => {
        const table = (target as IDBOpenDBRequest).result.transaction("entries", "readwrite")
          .objectStore("entries");
        const state = { isBusy: true };
        const stayBusy = () => void (state.isBusy && (table.count().onsuccess = stayBusy));
        stayBusy();
        resolve(state);
      };
    })
  );
  return () => state.evaluate((it) => void (it.isBusy = false));
}

/** Reloads a tab in which one entry fails to read, or with "*" all of them. The next reload mends it. */
export async function reloadUnableToRead(page: Page, name: string) {
  await page.addInitScript(() => {
    const broken = top === self && sessionStorage.getItem("broken");
    if (!broken) return;
    sessionStorage.removeItem("broken");
    const methods = broken === "*" ? ["get", "getAll", "getAllKeys"] : ["get", "getAll"];
    for (const method of methods) {
      const real = Reflect.get(IDBObjectStore.prototype, method);
      Reflect.set(IDBObjectStore.prototype, method, function (this: IDBObjectStore, key: unknown) {
        const request = real.call(this, key);
        const fails = this.name === "entries" && (method !== "get" || key === broken);
        if (fails) queueMicrotask(() => request.transaction.error || abort(request.transaction));
        return request;
      });
    }
    function abort(transaction: IDBTransaction) {
      try {
        transaction.abort();
      } catch {
        // Another request has aborted it already.
      }
    }
  });
  await page.evaluate((name) => sessionStorage.setItem("broken", name), name);
  await page.reload();
}
