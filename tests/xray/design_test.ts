import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { workshopCode } from "../../src/compiler/code.ts";
import { InputError } from "../../src/core/input_error.ts";
import {
  departuresFrom,
  ownClassesOf,
  readDesign,
  writeDesign,
} from "../../src/xray/uml/design.ts";
import { diagramOf } from "../../src/xray/uml/diagram.ts";
import { FORMATS } from "../../src/xray/uml/formats.ts";
import sample from "../samples/design_v1.json" with { type: "json" };
import { withLearnersClasses } from "../support/diagrams.ts";
import { permittedTest } from "../support/permissions.ts";
import { theTextbook } from "../support/textbook.ts";

permittedTest(
  "a project's diagram has its enums, generics and statics, under our bare names",
  async () => {
    const diagram = diagramOf(await withLearnersClasses(), { isProject: true });
    const text = await FORMATS.plantuml.write(diagram);
    for (
      const part of [
        "enum Mood {\n  Calm\n",
        "class Animal<Food> {\n  {static} +count",
        "class Red\n",
      ]
    ) {
      assertStringIncludes(text, part);
    }
    assertEquals(text.includes("Yellow"), false);
    assertStringIncludes(await FORMATS.svg.write(diagram), "«enumeration»");
  },
);

permittedTest("a kept design draws as its code did, and has no departures from it", async () => {
  const [{ textbook }, code] = [await theTextbook(), await withLearnersClasses()];
  const design = readDesign(writeDesign(ownClassesOf(code)));
  const [before, after] = [code, textbook.with(design)]
    .map((hierarchy) => FORMATS.plantuml.write(diagramOf(hierarchy, { isProject: true })));
  assertEquals(after, before);
  assertEquals(departuresFrom(design.classes, ownClassesOf(code)), []);
});

permittedTest("each way in which code leaves a design is named", async () => {
  const { classes } = (await theTextbook()).compiler.outline(
    workshopCode(
      "abstract class Animal { age = 0; run(): void {} } class Cat extends Pet {} class Pet {}",
    ),
  );
  assertEquals(
    departuresFrom(readDesign(JSON.stringify(sample)).classes, classes).map((it) => it.words),
    [
      "In `Animal`, `#age: number` has become `+age: number`.",
      "`Animal` lacks `abstract +speak(): string`.",
      "`Animal` has gained `+run(): void`.",
      "`Cat extends Animal` has become `Cat extends Pet`.",
      "`Dog` is in the design, but not in the code.",
      "`Pet` is not in the design.",
    ],
  );
});

Deno.test("a design that cannot be read says why", () => {
  for (const text of ["", "[]", "{", JSON.stringify({ ...sample, classes: [{}] })]) {
    assertThrows(() => readDesign(text), InputError, "damaged");
  }
  assertThrows(() => readDesign(JSON.stringify({ ...sample, version: 2 })), InputError, "newer");
});
