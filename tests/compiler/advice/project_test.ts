import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
import { applyEdits, resolvePath, specifierFor, workshopCode } from "../../../src/compiler/code.ts";
import { permittedTest } from "../../support/permissions.ts";
import { theAdviser } from "../../support/projects.ts";
import { seeded } from "../../support/properties.ts";

const SLIPS: [source: string, line: number, says: string][] = [
  [
    "class Owl extends Red {\n  override act(): void {\n  }\n",
    1,
    "`{` after `class Owl extends Red` is never closed",
  ],
  [
    "class Owl {\n  hoot() {\n    for (;;) {\n      break;\n  }\n\n  nap() {}\n}",
    3,
    "never closed. Add a `}`",
  ],
  ['class Owl {\n  word = "}"; // }\n}\n}', 4, "one too many"],
  ["class Owl {\n  nap() {\n    }\n  }\n}", 3, "one too many"],
  ["class Owl inherits Red {}", 1, "`extends`, not `inherits`"],
  ["export final class Owl {}", 1, "no `final` classes"],
  ["class Owl {\n  const wings = 2;\n}", 2, "Write `readonly wings = …`"],
  ["class Owl {\n  var wings = 2;\n}", 2, "a field has no `var`"],
  ["class Owl {\n  private function nap() {}\n}", 2, "a method has no `function`"],
  ["class Owl {\n  constructor() {}\n  constructor(age: number) {}\n}", 2, "only one constructor"],
  ["const word = ‘hoot’;", 1, "A word processor has put `‘`"],
  [
    "class Owl extends Red {\n  override act() {\n    this.move;\n  }\n}",
    3,
    "add brackets: `this.move()`",
  ],
  ["class Owl {\n  act(): void {}\n}", 1, "cannot join the scene: it is no `Actor`"],
  [
    "class Owl extends Red {\n  constructor(age: number) { super(); }\n}",
    1,
    "its constructor needs arguments",
  ],
  ["abstract class Owl extends Red {}", 1, "it is abstract"],
  [
    "class Owl { age = 1; }\nclass Oak { age = 2; }\nconst owl: Owl = new Oak();",
    3,
    "they have the same members",
  ],
];

permittedTest(
  "the first remark names a slip, on the line that a teacher would point to",
  async () => {
    const adviser = await theAdviser();
    for (const [source, line, says] of SLIPS) {
      const [first] = adviser.review(workshopCode(source));
      assertStringIncludes(first?.advice ?? "", says, `${source}\n${first?.message}`);
      assertEquals(first.line, line, source);
    }
  },
);

const ANIMAL = "export abstract class Animal {\n  abstract speak(): string;\n}\n";
const DOG = 'export class Dog extends Animal {\n  override speak() { return "Woof"; }\n}\n';

permittedTest("a fault between files is named in its file, and its fix cures it", async () => {
  const adviser = await theAdviser();
  const cases: [animal: string, dog: string, says: string][] = [
    [ANIMAL, DOG, "has not imported `Animal`"],
    [ANIMAL.replace("export ", ""), DOG, "has not imported `Animal`"],
    [
      ANIMAL.replace("export ", ""),
      `import { Animal } from "../animal.ts";\n${DOG}`,
      "keeps it to itself",
    ],
    [ANIMAL, `import { Animal } from "./animal.ts";\n${DOG}`, 'Write `"../animal.ts"`'],
    [ANIMAL, `import { Animal } from "../Animal";\n${DOG}`, 'Write `"../animal.ts"`'],
  ];
  for (const [animal, dog, says] of cases) {
    const files = { "animal.ts": animal, "pets/dog.ts": dog };
    const [{ file, line, advice, fix }, ...followOns] = adviser.review({ files });
    assertStringIncludes(`${file} ${line} ${advice}`, says);
    assertEquals(followOns, []);
    assertEquals([file, line, adviser.review({ files: applyEdits(files, fix!.edits) })], [
      "pets/dog.ts",
      1,
      [],
    ]);
  }
});

permittedTest("missing imports are written for every file at once", async () => {
  const adviser = await theAdviser();
  const files = {
    "hero.ts": "class Hero extends Actor { home?: Town; }",
    "town.ts":
      "class Town extends GridWorld { constructor(seed: number) { super(seed, 2, 2); this.add(new Hero(), 0, 0); } }",
    "town_test.ts":
      'Deno.test("t", () => assertEquals(new Town(1).population[0] instanceof Hero, true));',
  };
  const edited = applyEdits(files, adviser.missingImports({ files }));
  assertEquals(adviser.review({ files: edited }), []);
  const offer = adviser.suggest({ files: { ...edited, "b.ts": "new He" } }, 6, "b.ts").find((
    { name },
  ) => name === "Hero");
  assertEquals(offer?.edits?.[0].text, 'import { Hero } from "./hero.ts";\n\n');
});

permittedTest(
  "a ring of imports is refused only if it would make a child before its parent",
  async () => {
    const adviser = await theAdviser();
    const reviewWith = (use: string) =>
      adviser.review({
        files: {
          "animal.ts": `import { Dog } from "./dog.ts";\n${ANIMAL}${use}`,
          "dog.ts": `import { Animal } from "./animal.ts";\n${DOG}`,
        },
      });
    assertEquals(reviewWith("export type Pet = Dog;"), []);
    const [{ file, line, advice }] = reviewWith("export const adopt = () => new Dog();");
    assertEquals([file, line], ["animal.ts", 1]);
    assertStringIncludes(
      advice!,
      "`animal.ts` → `dog.ts` → `animal.ts`, so `Dog` would be made before",
    );
  },
);

permittedTest("a name is found and renamed across files, but ours keep theirs", async () => {
  const adviser = await theAdviser();
  const dog =
    `import { Animal } from "./animal.ts";\nimport { Red } from "heirloom";\n${DOG}class Fox extends Red { override act() {} }`;
  const code = { files: { "animal.ts": ANIMAL, "dog.ts": dog } };
  const renamed = (word: string, name: string) => {
    const result = adviser.rename(code, dog.lastIndexOf(word) + 1, "dog.ts", name);
    return "refusal" in result ? result.refusal : applyEdits(code.files, result.edits);
  };
  const everywhere = (from: string, to: string) => ({
    "animal.ts": ANIMAL.replaceAll(from, to),
    "dog.ts": dog.replaceAll(from, to),
  });
  assertEquals(
    adviser.findDefinition(code, dog.lastIndexOf("Animal"), "dog.ts")?.file,
    "project/animal.ts",
  );
  assertEquals(renamed("Animal", "Beast"), everywhere("Animal", "Beast"));
  assertEquals(renamed("speak", "say"), everywhere("speak", "say"));
  assertStringIncludes(renamed("act()", "go") as string, "keeps its name");
  assertStringIncludes(renamed("Dog", "class") as string, "cannot be a name");
  const moved = applyEdits(code.files, adviser.editsForMoves(code, { "animal.ts": "zoo/base.ts" }));
  assertStringIncludes(moved["dog.ts"], '"./zoo/base.ts"');
});

permittedTest("a mistake in a test does not hold up the rest", async () => {
  const files = {
    "animal.ts": ANIMAL,
    "a_test.ts": "Deno.test(",
    "b_test.ts": "Deno.test('b', () => {});",
  };
  const { compiled, diagnostics } = (await theAdviser()).compile({ files });
  assertEquals([compiled?.testFiles, diagnostics[0].file], [["b_test.ts"], "a_test.ts"]);
});

Deno.test("the specifier for a path leads back to it from any file", async () => {
  const path = fc.array(fc.constantFrom("a", "b", "c"), { maxLength: 3 }).map((folders) =>
    [...folders, "x.ts"].join("/")
  );
  await fc.assert(
    fc.property(path, path, (to, from) => {
      assert(specifierFor(to, from).startsWith("."));
      assertEquals(resolvePath(specifierFor(to, from), from), to);
    }),
    seeded(200),
  );
});
