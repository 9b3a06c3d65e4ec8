import { assert, assertEquals } from "@std/assert";
import { posix } from "node:path";
import { ROOT } from "./support/heirloom.ts";
import { permittedTest } from "./support/permissions.ts";
import { theTextbook } from "./support/textbook.ts";

/** A folder may import from lower levels only. */
const LEVELS: Record<string, number> = {
  core: 0,
  worlds: 1,
  formats: 2,
  xray: 2,
  library: 3,
  compiler: 3,
  practice: 3,
  sandbox: 4,
  runs: 5,
  scenes: 6,
  course: 6,
  marking: 7,
  authoring: 8,
  live: 8,
  app: 9,
  build: 9,
  cli: 10,
};

async function sources() {
  const { listFiles, readProjectFile } = await import("../src/build/bundling/project_files.ts");
  return listFiles("src", "").filter((path) => /\.tsx?$/.test(path)).map((path) => {
    const text = readProjectFile("src", path);
    const matches = [...text.matchAll(/(?:^(?:import|export|\}) .*?from |\bimport\()"([^"]+)"/gm)];
    const imports = matches
      .map(([, specifier]) =>
        specifier.startsWith(".")
          ? posix.join(posix.dirname(path), specifier)
          : `package:${specifier}`
      );
    const eagerImports = imports.filter((_, index) => !matches[index][0].includes("import("));
    return { path, imports, eagerImports, code: text.replace(/\/\*[^]*?\*\/|\/\/.*/g, "") };
  });
}

const isRules = (path: string) => /^(core|worlds|library|formats\/saved_game)\//.test(path);

permittedTest("imports point one way, and no world imports another", async () => {
  const files = await sources();
  assert(files.flatMap(({ imports }) => imports).length > files.length);
  const wrong = files.flatMap(({ path, imports }) =>
    imports.filter((target) => {
      const [[from, fromWorld], [to, toWorld]] = [path.split("/"), target.split("/")];
      if (!(to in LEVELS)) return isRules(path);
      if (from !== to) return LEVELS[to] >= LEVELS[from];
      return from === "worlds" && path !== "worlds/mod.ts" && fromWorld !== toWorld;
    }).map((target) => `${path} imports ${target}`)
  );
  assertEquals(wrong, []);
});

permittedTest(
  "no ring of folders in the app, the build or the commands imports itself",
  async () => {
    const folderOf = (path: string) =>
      posix.dirname(path).split("/").slice(0, path.startsWith("app/screens/") ? 3 : 2).join("/");
    const needs = new Map<string, Set<string>>();
    for (const { path, eagerImports } of await sources()) {
      const from = folderOf(path);
      if (!/^(app|build|cli)/.test(from)) continue;
      const others = eagerImports.map(folderOf).filter((folder) => folder !== from);
      needs.set(from, new Set([...needs.get(from) ?? [], ...others]));
    }
    assert(needs.get("app/screens/lessons")?.has("app/world"));
    const inRings = [...needs].filter(([folder, direct]) => {
      const reached = new Set(direct);
      for (const next of reached) needs.get(next)?.forEach((it) => reached.add(it));
      return reached.has(folder);
    });
    assertEquals(inRings.map(([folder]) => folder), []);
  },
);

permittedTest("the parts that screens share import no screen", async () => {
  const shared = (await sources()).filter(({ path }) => /^app\/(?!screens\/)\w+\//.test(path));
  assert(shared.some(({ path }) => path.startsWith("app/editor/")));
  const wrong = shared.flatMap(({ path, eagerImports }) =>
    eagerImports.filter((it) => it.startsWith("app/screens/")).map((it) => `${path} imports ${it}`)
  );
  assertEquals(wrong, []);
});

permittedTest("the rules touch no page, system, clock, Math.random or tracing", async () => {
  const forbidden =
    /\b(Phaser|document|window|Deno|Date\.now|new Date|performance|setTimeout|Math\.random|globalThis|probe)\b/;
  const wrong = (await sources()).filter(({ path, code }) => isRules(path) && forbidden.test(code));
  assertEquals(wrong.map(({ path }) => path), []);
});

permittedTest("no class would mislead a Java student", async () => {
  const { textbook } = await theTextbook();
  const wrong: string[] = [];
  for (const { name, members, parent = "" } of textbook.classes) {
    for (const member of members.filter(({ kind }) => kind !== "constructor")) {
      const [inherited] = textbook.versionsOf(parent, member.name);
      if (member.name.startsWith("#")) wrong.push(`${member.id} is hidden from the inspector`);
      if (inherited === undefined) continue;
      if (member.kind === "field" || member.isStatic) wrong.push(`${member.id} is declared again`);
      if (member.parameters.length !== inherited.parameters.length) {
        wrong.push(`${member.id} changes its parameters`);
      }
    }
    const [constructor] = textbook.versionsOf(name, "constructor");
    const needsArguments = constructor &&
      /constructor\(\s*[^)=]+\)/.test(textbook.quote(constructor.span));
    if (needsArguments && constructor.owner !== name) {
      wrong.push(`${name} inherits a constructor with arguments`);
    }
  }
  assertEquals(wrong, []);
});

permittedTest("the engine's own members leave ordinary names free for a learner", async () => {
  const { textbook } = await theTextbook();
  const hidden = ["GridWorld", "Mover", "ScrollingGame", "Pawn", "Jumper", "TitleScreen"]
    .flatMap((name) => textbook.chainOf(name)).flatMap(({ members }) => members)
    .filter(({ kind, visibility, isInternal }) =>
      kind === "field" && visibility === "private" || isInternal
    )
    .filter((member) => textbook.overriddenBy(member) === undefined);
  assert(hidden.length > 5);
  assertEquals(hidden.map(({ name }) => name).filter((name) => !name.startsWith("engine")), []);
});

permittedTest("the package and the command give one version, and one Deno runs everywhere", () => {
  const read = (name: string) => Deno.readTextFileSync(ROOT + name);
  const { version, optionalDependencies: { deno } } = JSON.parse(read("package.json"));
  assertEquals(version, JSON.parse(read("deno.json")).version);
  assert(read(".ci/run").includes(`DENO_VERSION=${deno}\n`));
});

permittedTest("every property test is awaited, or it could never fail", async () => {
  const { listFiles, readProjectFile } = await import("../src/build/bundling/project_files.ts");
  const unawaited = listFiles("tests", ".ts").filter((path) =>
    /^ *fc\.assert\(/m.test(readProjectFile("tests", path))
  );
  assertEquals(unawaited, []);
});
