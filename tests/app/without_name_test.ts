import { assertEquals } from "@std/assert";
import "../support/permissions.ts";
import { withoutName } from "../../src/live/without_name.ts";

Deno.test("code for the projector loses its author's name from comments, and from nothing else", () => {
  const text = "/* ADA Red,\n7b */ class Red {} // by Ada, in Canada";
  const { files } = withoutName({ path: "", isProject: false, files: { "a.ts": text } }, "Ada Red");
  assertEquals(files["a.ts"], "/* … …,\n7b */ class Red {} // by …, in Canada");
});

const cleaned = (text: string, name = "Dev Patel") =>
  withoutName({ path: "", isProject: false, files: { "dev.ts": text } }, name).files["dev.ts"];

Deno.test("what only looks like a comment stays as it is", () => {
  const texts = [
    'const site = "http://dev.example";',
    "const mask = '/* dev */';",
    "const site = `http://dev.example/${1}//patel`;",
    "const slashes = /[//]dev/;",
  ];
  for (const text of texts) assertEquals(cleaned(`${text} // Dev`), `${text} // …`);
});

Deno.test("a comment is found in a template, and in code that has an error", () => {
  assertEquals(cleaned("`${1 /* Dev */}`"), "`${1 /* … */}`");
  assertEquals(cleaned("class { ) // Dev\n  f( /* Patel */"), "class { ) // …\n  f( /* … */");
  assertEquals(cleaned("let a;\n/* by Dev\nPatel"), "let a;\n/* by …\n…");
});

Deno.test("a name is found when it is joined, shortened or written without accents", () => {
  assertEquals(
    cleaned("// DevPatel dev_patel PATELDEV dpatel7 DPatel madeByDev devpatelsgame, a developer"),
    "// … …_… … …7 … madeBy… …, a developer",
  );
  assertEquals(cleaned("// Jose MCDONALD JoséMcDonald", "José McDonald"), "// … … …");
  assertEquals(cleaned("// 作者李明, 你好", "李明"), "// …, 你好");
  assertEquals(cleaned("// a box", "Bo Xu"), "// a box");
});

Deno.test("a project's paths lose the name, and its imports follow them", () => {
  const project = (folder: string, first: string, second: string) => ({
    "main.ts": `import { a } from "./${folder}/${first}.ts";\nconsole.log(a, "./dev.ts");`,
    [`${folder}/${first}.ts`]: `export * from '../${second}';\nawait import("../${second}.ts");`,
    [`${second}.ts`]: "export const a = 1;",
    [`${second}_test.ts`]: 'import "./main.ts";',
  });
  const sent = { path: "", isProject: true, files: project("DevPatelGame", "dev", "patel") };
  for (const name of ["Dev Patel", "Dev Patel Main Test"]) {
    assertEquals(withoutName(sent, name).files, project("studentGame", "student", "student2"));
  }
});
