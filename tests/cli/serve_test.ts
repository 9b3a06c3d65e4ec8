import {
  assert,
  assertEquals,
  assertNotEquals,
  assertStringIncludes,
  assertThrows,
} from "@std/assert";
import { InputError } from "../../src/core/input_error.ts";
import { DEFAULT_PORT, startServer } from "../../src/cli/server/server.ts";
import { SiteResponder } from "../../src/cli/server/site_responder.ts";
import { heirloom, inTempFolder, ROOT, withServer } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";

const site = () => new Map([["index.html", "<head></head>home"]]);

permittedTest(
  "the command serves the app on loopback, and no other file",
  () =>
    withServer([], async (url) => {
      assert(url.startsWith("http://127.0.0.1:"));
      assertStringIncludes(await (await fetch(url)).text(), "Content-Security-Policy");
      assertEquals(
        (await fetch(`${url}app.js`)).headers.get("content-type"),
        "text/javascript; charset=utf-8",
      );
      for (
        const path of [
          "deno.json",
          "src/core/actor.ts",
          "..%2Fdeno.json",
          ".git/config",
          "constructor",
        ]
      ) {
        assertEquals((await fetch(url + path)).status, 404);
      }
      assertEquals((await fetch(url, { method: "POST" })).status, 405);
    }),
);

permittedTest(
  "a taken default port gives way with a warning, and a taken chosen port is named",
  async () => {
    const servers = [startServer({ site }), startServer({ site })];
    const port = Number(new URL(servers[1].url).port);
    assertNotEquals(port, DEFAULT_PORT);
    const warning = `Port 8420 is in use, so Heirloom is on port ${port}.`;
    assertStringIncludes(servers[1].warning!, warning);
    assertStringIncludes(await (await fetch(servers[1].url)).text(), warning);
    assertThrows(() => startServer({ site, port }), InputError, `Port ${port} is in use`);
    await Promise.all(servers.map((server) => server.stop()));
  },
);

permittedTest(
  "every command has help, and a mistake gets one line and a failing status",
  async () => {
    const { out } = await heirloom("--help");
    const commands = [...out.split("Other commands")[1].matchAll(/^ {2}(\w+)/gm)].map(([, name]) =>
      name
    );
    assertEquals(commands.length, 13);
    for (const name of commands) {
      assertStringIncludes(
        (await heirloom(name, "--help")).out,
        `heirloom ${name}`,
      );
    }
    for (
      const args of [["fly"], ["--port", "x"], ["--prot", "1"], ["--lessons", "no such folder"]]
    ) {
      const { code, out, err } = await heirloom(...args);
      assertEquals([code, out, err.split("\n").length], [1, "", 2], err);
    }
    assert(/^heirloom \d+\.\d+\.\d+\n$/.test((await heirloom("--version")).out));
  },
);

permittedTest(
  "the example subclasses the hierarchy from a folder of its own, with no permissions",
  () =>
    inTempFolder(async (folder) => {
      const example = Deno.readTextFileSync(`${ROOT}examples/purple.ts`);
      Deno.writeTextFileSync(
        `${folder}/purple.ts`,
        example.replace("../mod.ts", import.meta.resolve("../../mod.ts")),
      );
      const { stdout } = await new Deno.Command(Deno.execPath(), {
        args: ["run", "--check", "purple.ts"],
        cwd: folder,
      }).output();
      assertEquals(new TextDecoder().decode(stdout).split("\n").slice(-3), [
        ".....P..",
        ".....PP.",
        "",
      ]);
    }),
);

permittedTest("a file is compressed for who asks, and sent again only if it has changed", () => {
  let text = "home ".repeat(100);
  const responder = new SiteResponder(() => new Map([["index.html", text]]));
  const get = (headers: HeadersInit) =>
    responder.respond(new Request("http://a.test/", { headers }));
  assertEquals(get({}).headers.get("content-encoding"), null);
  const { headers } = get({ "accept-encoding": "gzip, deflate" });
  assertEquals(headers.get("content-encoding"), "gzip");
  const again = { "if-none-match": headers.get("etag")! };
  assertEquals(get(again).status, 304);
  text = "a new home";
  assertEquals(get(again).status, 200);
});

permittedTest("the site has Phaser as published, and a user gets no Mermaid", async () => {
  const { buildSite } = await import("../../src/build/site/build_site.ts");
  const site = await buildSite();
  const phaser = Deno.readTextFileSync(`${ROOT}node_modules/phaser/dist/phaser.esm.min.js`);
  assert([...site.values()].includes(phaser));
  assertStringIncludes(site.get("licences.txt")!, "== phaser ==");
  assert(!/mermaid/i.test(site.get("licences.txt") + Deno.readTextFileSync(`${ROOT}deno.lock`)));
});
