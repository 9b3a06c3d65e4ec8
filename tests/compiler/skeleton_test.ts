import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import * as fc from "fast-check";
import { type Sketch, TYPE_FORMS } from "../../src/compiler/skeleton/sketch.ts";
import { permittedTest } from "../support/permissions.ts";
import { theTextbook } from "../support/textbook.ts";

async function drawingBoard(files: Record<string, string> = {}) {
  const { Adviser } = await import("../../src/compiler/advice/adviser.ts");
  const adviser = new Adviser((await theTextbook()).compiler);
  const errors = () => adviser.review({ files }).filter(({ severity }) => severity === "error");
  /** Gives the refusal, if there is one. */
  const attempt = (sketch: Sketch) => {
    const skeleton = adviser.skeletonFor({ files }, sketch);
    if ("refusal" in skeleton) return skeleton.refusal;
    Object.assign(files, skeleton.files);
  };
  const draw = (...sketches: Sketch[]) => {
    for (const sketch of sketches) assertEquals(attempt(sketch), undefined, JSON.stringify(sketch));
    assertEquals(errors(), []);
  };
  return { files, adviser, attempt, draw, errors };
}

permittedTest(
  "a drawn family is written with its imports, overrides and missing members",
  async () => {
    const { files, draw } = await drawingBoard();
    draw(
      { kind: "type", form: "class", name: "Animal" },
      { kind: "type", form: "class", name: "BigCat", parent: "Animal" },
      { kind: "type", form: "interface", name: "Pet" },
      { kind: "method", owner: "Animal", name: "speak", type: "string", isAbstract: true },
      { kind: "method", owner: "Animal", name: "eat", parameters: "grams: number", type: "" },
      { kind: "field", owner: "Animal", name: "age", type: "number", visibility: "protected" },
      { kind: "parents", owner: "BigCat", parent: "Animal", interfaces: ["Pet"] },
      { kind: "field", owner: "Pet", name: "friends", type: "Animal[]" },
      { kind: "method", owner: "BigCat", name: "eat", parameters: "grams: number", type: "void" },
    );
    assertEquals(
      files["animal.ts"],
      `export abstract class Animal {
  protected age: number = 0;

  abstract speak(): string;

  eat(grams: number): void {
    // To do.
  }
}
`,
    );
    assertEquals(
      files["big_cat.ts"],
      `import { Animal } from "./animal.ts";
import { Pet } from "./pet.ts";

export class BigCat extends Animal implements Pet {
  friends: Animal[] = [];

  override speak(): string {
    // To do.
    return "";
  }

  override eat(grams: number): void {
    // To do.
    super.eat(grams);
  }
}
`,
    );
  },
);

permittedTest("a child of any class of ours is written so that it compiles", async () => {
  const { textbook } = await theTextbook();
  const parents = textbook.classes.filter(({ name, isAbstract }) =>
    isAbstract && ["Actor", "World"].some((root) => textbook.descendsFrom(name, root))
  );
  assert(parents.length > 10);
  for (const { name } of parents) {
    (await drawingBoard()).draw({ kind: "type", form: "class", name: "Mine", parent: name });
  }
});

permittedTest("a new parent keeps the learner's code, and mends what depends on it", async () => {
  const cat =
    `class Cat { // Mine.\n  constructor(readonly name: string) {}\n  act(): void { console.log(1); }\n}\n`;
  const { files, draw } = await drawingBoard({ "cat.ts": cat });
  draw({ kind: "parents", owner: "Cat", parent: "Actor", interfaces: [] });
  for (const part of ["Cat extends Actor { // Mine.", "super();", "override act(): void { con"]) {
    assertStringIncludes(files["cat.ts"], part);
  }
  draw({ kind: "parents", owner: "Cat", interfaces: [] });
  assert(files["cat.ts"].endsWith(cat));
});

permittedTest("what cannot be written is refused with the cause, and changes nothing", async () => {
  const source = "export class Cat { age = 1; }\nexport class Kitten extends Cat {}\nnew Cat();\n";
  const { files, attempt } = await drawingBoard({ "cat.ts": source });
  const cases: [Sketch, string][] = [
    [{ kind: "type", form: "class", name: "Cat" }, "has a `Cat` already"],
    [{ kind: "type", form: "class", name: "Big Cat" }, "cannot be a name"],
    [{ kind: "field", owner: "Cat", name: "age", type: "number" }, "has a `age` already"],
    [{ kind: "field", owner: "Cat", name: "toy", type: "Ball" }, "Ball"],
    [{ kind: "method", owner: "Cat", name: "eat", parameters: "int x", type: "" }, "`x: number`"],
    [{ kind: "method", owner: "Cat", name: "eat", type: "", isAbstract: true }, "abstract"],
    [{ kind: "parents", owner: "Cat", parent: "Kitten", interfaces: [] }, "not compile"],
  ];
  for (const [sketch, cause] of cases) assertStringIncludes(attempt(sketch) ?? "", cause);
  assertEquals(files, { "cat.ts": source });
  files["cat.ts"] += "class Open {";
  assertStringIncludes(attempt({ kind: "type", form: "class", name: "Dog" })!, "cat.ts, line 4");
});

permittedTest("whatever is drawn, the project compiles and has what was accepted", async () => {
  const names = ["Ant", "Bee", "Cow"];
  const owner = fc.constantFrom(...names);
  const member = fc.record({
    kind: fc.constantFrom("field", "method"),
    owner,
    name: fc.constantFrom("size", "grow", "rest"),
    type: fc.constantFrom("number", "Bee", "Cow[]", "Ant | undefined"),
    isAbstract: fc.boolean(),
  });
  const parents = fc.record({ kind: fc.constant("parents"), owner, parent: owner })
    .map((it) => ({ ...it, interfaces: [] }));
  const forms = fc.array(fc.constantFrom(...TYPE_FORMS), { minLength: 3, maxLength: 3 });
  let accepted = 0;
  const sketches = fc.array(fc.oneof(member, member, parents), { minLength: 4, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(forms, sketches, async (forms, sketches) => {
      const { files, adviser, attempt, draw, errors } = await drawingBoard();
      draw(...names.map((name, at): Sketch => ({ kind: "type", name, form: forms[at] })));
      for (const sketch of sketches as Sketch[]) {
        if (attempt(sketch) !== undefined || sketch.kind === "type") continue;
        accepted++;
        const info = adviser.outline({ files }).classes.find(({ name }) => name === sketch.owner)!;
        if (sketch.kind === "parents") assertEquals(info.parent, sketch.parent);
        else assert(info.members.some(({ name }) => name === sketch.name));
        assertEquals(errors(), []);
      }
    }),
    { seed: 1, numRuns: 10 },
  );
  assert(accepted > 20, `only ${accepted}`);
});
