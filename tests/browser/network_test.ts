import { assert, assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import type { Site } from "../../src/build/site/build_site.ts";
import { startServer } from "../../src/cli/server/server.ts";
import { isNamedByContent } from "../../src/formats/site_files.ts";
import { assertAccessible, browserTest, sceneReady } from "./harness.ts";

const MAX_FIRST_WORLD_BYTES = 650_000;
const MAX_RELOAD_BYTES = 20_000;
const QUIET_MILLISECONDS = 500;
const NEW_TITLE = "A lesson written last night";

/** The bytes that cross the wire, headers included, until a screen has all that it asks for. */
async function bytesOn(page: Page, go: () => Promise<unknown>) {
  const session = await page.context().newCDPSession(page);
  const underWay = new Set<string>();
  let bytes = 0;
  session.on("Network.requestWillBeSent", ({ requestId, request }) => {
    if (request.url.startsWith("http")) underWay.add(requestId);
  });
  session.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    if (underWay.delete(requestId)) bytes += encodedDataLength;
  });
  session.on("Network.loadingFailed", ({ requestId }) => underWay.delete(requestId));
  await session.send("Network.enable");
  await go();
  await sceneReady(page);
  do await page.waitForTimeout(QUIET_MILLISECONDS); while (underWay.size > 0);
  await session.detach();
  return bytes;
}

for (const route of ["forest?seed=1", "shadowlife", "lawn?level=1&seed=1"]) {
  browserTest(`#/${route} takes 650 KB on the wire, and 20 KB to reload`, {
    webgl: false,
  }, async ({ page, open }) => {
    const first = await bytesOn(page, () => open(route));
    assert(await page.locator("link[rel=modulepreload]").count() > 1, "nothing is asked for early");
    const again = await bytesOn(page, () => page.reload());
    assert(first > MAX_RELOAD_BYTES && first <= MAX_FIRST_WORLD_BYTES, `it takes ${first} bytes`);
    assert(again <= MAX_RELOAD_BYTES, `a reload takes ${again} bytes`);
  });
}

browserTest("the workshop takes 20 KB to reload", { webgl: false }, async ({ page, open }) => {
  const withCompiler = (go: () => Promise<unknown>) => async () => {
    await go();
    await page.locator(".cm-content").fill("class Purple extends Rde {}");
    await page.locator(".cm-lintRange-error").first().waitFor({ timeout: 60_000 });
    await page.locator(".cm-content").fill("class Purple extends Red {}");
    await page.getByRole("button", { name: "Run", exact: true }).click();
  };
  const first = await bytesOn(page, withCompiler(() => open("workshop")));
  const again = await bytesOn(page, withCompiler(() => page.reload()));
  assert(first > MAX_FIRST_WORLD_BYTES && again <= MAX_RELOAD_BYTES, `${first}, then ${again}`);
});

let editions: Promise<Record<"first" | "newLessons" | "newApp", Site>> | undefined;

/** A site, the same with other lessons, and a later Heirloom with those lessons. */
async function buildEditions() {
  const { ModuleBuilder } = await import("../../src/build/site/module_builder.ts");
  const { assembleSite } = await import("../../src/build/site/assemble.ts");
  const modules = await new ModuleBuilder().modules();
  const LESSONS = (modules.lessons.LESSONS as object[]).map((lesson, index) =>
    index === 0 ? { ...lesson, title: NEW_TITLE } : lesson
  );
  const lessons = { ...modules.lessons, LESSONS };
  const art = { ART: { ...modules.art.ART as object, later: "<svg/>" } };
  const build = (changes: object) =>
    assembleSite({ ...modules, ...changes }, { worksOffline: true });
  return {
    first: await build({}),
    newLessons: await build({ lessons }),
    newApp: await build({ lessons, art }),
  };
}

/** A host on which publishing deletes the files that were there before, and which can stall. */
function hostTest(
  name: string,
  serviceWorkers: "allow" | "block",
  use: (page: Page, host: Host) => Promise<void>,
) {
  browserTest(name, { webgl: false, serviceWorkers }, async ({ page }) => {
    const sites = await (editions ??= buildEditions());
    const ended = Promise.withResolvers<Response>();
    const host: Host = { edition: "first", url: "" };
    const server = startServer({
      site: () => sites[host.edition],
      port: 0,
      intercept: () => {
        if (host.stalls === "at once") return ended.promise;
        if (host.stalls !== "halfway") return undefined;
        const body = new ReadableStream({
          start: (stream) => stream.enqueue(new TextEncoder().encode("<!doctype html>")),
        });
        return new Response(body, { headers: { "content-type": "text/html" } });
      },
    });
    host.url = server.url;
    // A context of its own, because files that are gone are logged as errors.
    const own = await page.context().browser()!.newContext({ serviceWorkers });
    try {
      const tab = await own.newPage();
      await tab.goto(server.url);
      await tab.getByRole("heading", { level: 1 }).waitFor();
      if (serviceWorkers === "allow") {
        await tab.waitForFunction(() => navigator.serviceWorker.controller !== null);
      }
      await use(tab, host);
    } finally {
      await own.close();
      ended.resolve(new Response());
      await server.stop();
    }
  });
}

interface Host {
  url: string;
  edition: "first" | "newLessons" | "newApp";
  stalls?: "at once" | "halfway";
}

const openTab = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Heirloom" }).getByRole("link", { name }).click();
const markPage = (page: Page) =>
  page.evaluate(() => document.documentElement.dataset.marked = "yes");
const markOn = (page: Page) => page.evaluate(() => document.documentElement.dataset.marked);

hostTest(
  "an open tab carries on after other lessons are published",
  "block",
  async (page, host) => {
    const { first, newLessons } = await editions!;
    const partsOf = (site: Site) => [...site.keys()].filter(isNamedByContent);
    assertEquals(partsOf(newLessons), partsOf(first));
    await markPage(page);
    host.edition = "newLessons";
    await openTab(page, "Learn");
    await page.getByText(NEW_TITLE).waitFor();
    await openTab(page, "Workshop");
    await page.locator(".cm-content").waitFor();
    assertEquals(await markOn(page), "yes");
  },
);

hostTest("an open tab becomes the newer Heirloom that replaced it", "block", async (page, host) => {
  host.edition = "newApp";
  await openTab(page, "Learn");
  await page.getByText(NEW_TITLE).waitFor();
});

hostTest("a part that cannot be fetched says so, and a reload mends it", "block", async (page) => {
  await page.context().setOffline(true);
  await openTab(page, "Play");
  await page.getByText("Check the connection, then reload").waitFor();
  await page.context().setOffline(false);
  await page.reload();
  await sceneReady(page);
});

hostTest(
  "with everything kept, a network that stalls stops nothing",
  "allow",
  async (page, host) => {
    for (const stalls of ["at once", "halfway"] as const) {
      host.stalls = stalls;
      await page.goto("about:blank");
      await page.goto(`${host.url}#/forest?seed=1`);
      await sceneReady(page);
      await openTab(page, "Learn");
      await page.getByText("Overriding").first().waitFor();
    }
  },
);

hostTest("with everything kept, one reload brings a new lesson", "allow", async (page, host) => {
  await openTab(page, "Learn");
  await page.getByText("Overriding").first().waitFor();
  host.edition = "newLessons";
  await page.reload();
  await page.getByText(NEW_TITLE).waitFor();
});

hostTest("an open tab keeps its files when another tab updates", "allow", async (page, host) => {
  await markPage(page);
  host.edition = "newApp";
  const updated = page.evaluate(() =>
    new Promise((resolve) => navigator.serviceWorker.oncontrollerchange = () => resolve(true))
  );
  await (await page.context().newPage()).goto(host.url);
  await updated;
  await openTab(page, "Play");
  await openTab(page, "Lawn");
  await page.getByText("First Sprouts").first().waitFor();
  await openTab(page, "Learn");
  await openTab(page, "Workshop");
  await page.locator(".cm-content").waitFor();
  assertEquals(await markOn(page), "yes");
});

browserTest("a link to this computer says so, and anybody's link opens here", {
  webgl: false,
  permissions: ["clipboard-read", "clipboard-write"],
}, async ({ page, open, url }) => {
  await open("forest?seed=1");
  await page.getByRole("button", { name: "Link", exact: true }).click();
  await page.getByText("Its address means this computer").waitFor();
  await page.getByRole("button", { name: "Open a link" }).click();
  await page.keyboard.type("a letter\n");
  await page.getByText("That is not a link to Heirloom").waitFor();
  await assertAccessible(page);
  await page.getByLabel("The link").fill("file:///C:/Users/Ada/heirloom.html#/lawn?level=1&seed=7");
  await page.keyboard.press("Enter");
  await page.waitForURL(`${url}#/lawn?level=1&seed=7`);
  assertEquals(await page.getByRole("dialog").count(), 0);
});
