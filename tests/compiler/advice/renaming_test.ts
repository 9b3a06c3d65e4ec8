import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { applyEdits } from "../../../src/compiler/code.ts";
import { departuresFrom, readDesign, writeDesign } from "../../../src/xray/uml/design.ts";
import { renamedDesign } from "../../../src/xray/uml/renamed_design.ts";
import { permittedTest } from "../../support/permissions.ts";
import { theAdviser } from "../../support/projects.ts";

const codeOf = (text: string) => ({ files: { "main.ts": text } });

permittedTest("a name that is in use is refused, wherever it could hide or be hidden", async () => {
  const adviser = await theAdviser();
  const clashes = [
    "const old = 3; const big = (taken: number) => taken > old;",
    "const taken = 3; const big = (old: number) => taken > old;",
    "let old = 1; { let taken = 2; console.log(old, taken); }",
    "class A { old = 1; taken() {} }",
    "class A { get old() { return 1; } set taken(n: number) {} }",
    "class A { old() {} } class B extends A { taken() {} }",
    "class A { taken() {} } class B extends A { old() {} }",
    "class A { taken = 1; constructor(public old: number) {} }",
    "class old {} interface taken { n?: number }",
    "const both = { old: 1, taken: 2 };",
    "enum E { old, taken }",
  ];
  for (const text of clashes) {
    const result = adviser.rename(codeOf(text), text.indexOf("old") + 1, "main.ts", "taken");
    assert("refusal" in result, text);
    assertStringIncludes(result.refusal, "Choose another name");
  }
  const harmless = [
    "function a(old: number) { return old; } function b(taken: number) { return taken; }",
    "class A { old = 1; } class B { taken = 2; }",
    "class A { old = 1; set(taken: number) { this.old = taken; } }",
  ];
  for (const text of harmless) {
    const result = adviser.rename(codeOf(text), text.indexOf("old") + 1, "main.ts", "taken");
    assert("edits" in result, text);
    assertEquals(
      applyEdits(codeOf(text).files, result.edits)["main.ts"],
      text.replaceAll("old", "taken"),
    );
  }
});

permittedTest("code that matched its design still does after any rename", async () => {
  const adviser = await theAdviser();
  const text = `interface Loud { shout(times: number): void }
    abstract class Pet { age = 0; friends: Pet[] = []; abstract greet(other: Pet): Pet | undefined; }
    class Dog extends Pet implements Loud { greet(other: Pet) { return other; } shout(times: number) {} }
    class Vet { age = 40; }`;
  const before = adviser.outline(codeOf(text)).classes;
  const design = readDesign(writeDesign(before)).classes;
  for (const name of ["Loud", "shout", "times", "Pet", "age", "friends", "greet", "other", "Dog"]) {
    const result = adviser.rename(codeOf(text), text.indexOf(name) + 1, "main.ts", "fresh");
    assert("edits" in result, name);
    const after = adviser.outline({ files: applyEdits(codeOf(text).files, result.edits) }).classes;
    assertEquals(writeDesign(renamedDesign(design, before, after)), writeDesign(after), name);
    assertEquals(departuresFrom(renamedDesign(design, before, after), after), []);
  }
});
