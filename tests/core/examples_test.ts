import { assert, assertEquals } from "@std/assert";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as heirloom from "../../mod.ts";
import * as core from "../../src/core/mod.ts";
import { ROOT } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";

permittedTest(
  "every class of core has an example, and those of core and the game kit hold",
  async () => {
    const { listFiles, readProjectFile } = await import(
      "../../src/build/bundling/project_files.ts"
    );
    const tests = ["src/core", "src/worlds/arcade"].flatMap((folder) =>
      listFiles(folder, ".ts").map((file) => `${folder}/${file}`)
    ).flatMap((path) =>
      [...readProjectFile(path).matchAll(/```ts\n([^]*?)```[^]*?class (\w+)/g)]
        .map(([, code, name]) => ({ name, code: code.replace(/^ *\* ?/gm, "") }))
    );
    const without = Object.keys(core).filter((name) => !tests.some((test) => test.name === name));
    // These two appear in the example of GridWorld.
    assertEquals(without, ["GridMap", "InputError"]);
    const folder = await Deno.makeTempDir();
    try {
      const urlOf = (path: string) => JSON.stringify(pathToFileURL(join(ROOT, path)).href);
      const file = join(folder, "examples_test.ts");
      await Deno.writeTextFile(
        file,
        [
          `import { assert, assertEquals, assertThrows } from ${urlOf("tests/support/assert.ts")};`,
          `import { ${Object.keys(heirloom).join(", ")} } from ${urlOf("mod.ts")};`,
          ...tests.map(({ name, code }) => `Deno.test("${name}", () => {\n${code}});`),
        ].join("\n"),
      );
      const args = ["test", "--config", join(ROOT, "deno.json"), file];
      const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), { args })
        .output();
      const output = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)).join("");
      assert(success && output.includes(`${tests.length} passed`), output);
    } finally {
      await Deno.remove(folder, { recursive: true });
    }
  },
);
