import { assert, assertEquals } from "@std/assert";
import { permittedTest } from "../support/permissions.ts";

const TYPES = { forest: "Forest", shadowlife: "ShadowLife", lawn: "Lawn" };

// `report` and `looks` are open to a learner's own words, so the compiler is asked here instead.
permittedTest("our classes report and show only what their world's types declare", async () => {
  const { readSources } = await import("../../src/build/bundling/textbook.ts");
  const { Workspace } = await import("../../src/compiler/workspace.ts");
  const sources = { ...readSources() };
  const checked = Object.entries(TYPES).flatMap(([world, name]) =>
    Object.keys(sources).filter((path) => path.startsWith(`worlds/${world}/`)).flatMap((path) => {
      const type = (kind: string) => `import("/worlds/${world}/appearance.ts").${name}${kind}`;
      const strict = sources[path]
        .replace(/\.report\(([^,)]+)/g, `.report(($1) satisfies ${type("Event")}`)
        .replace(/(return \{ \.\.\.super\.looks.*\});/g, `$1 satisfies ${type("Looks")};`);
      if (strict === sources[path]) return [];
      sources[path] = strict;
      return [path];
    })
  );
  assert(checked.length > 15);
  const { service } = new Workspace(sources);
  const complaints = checked.flatMap((path) =>
    service.getSemanticDiagnostics(`/${path}`).map(({ messageText }) => [path, messageText])
  );
  assertEquals(complaints, []);
});
