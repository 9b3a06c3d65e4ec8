import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { WORLD_NAMES } from "../../src/worlds/mod.ts";
import { diagramOf } from "../../src/xray/uml/diagram.ts";
import { FORMATS } from "../../src/xray/uml/formats.ts";
import { layOut, type Size, type Spot } from "../../src/xray/uml/layout.ts";
import { heirloom, ROOT } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";
import { theTextbook } from "../support/textbook.ts";

/** Edges that only touch do not count. */
function overlap(a: Spot & Size, b: Spot & Size): boolean {
  return a.x + 1 < b.x + b.width && b.x + 1 < a.x + a.width && a.y + 1 < b.y + b.height &&
    b.y + 1 < a.y + a.height;
}

permittedTest("in no diagram does a box, label or line lie over a box", async () => {
  const { textbook } = await theTextbook();
  for (const world of [...WORLD_NAMES, undefined]) {
    for (const namesOnly of [true, false]) {
      const { boxes, links } = await layOut(diagramOf(textbook, { world, namesOnly }));
      const segments = links.flatMap(({ points }) =>
        points.slice(1).map((to, at) => {
          const [x, y] = [Math.min(to.x, points[at].x), Math.min(to.y, points[at].y)];
          return {
            x,
            y,
            width: Math.abs(to.x - points[at].x),
            height: Math.abs(to.y - points[at].y),
          };
        })
      );
      const others = [...boxes, ...links.flatMap(({ label }) => label ?? []), ...segments];
      assert(boxes.length > 5 && segments.length >= links.length);
      const covered = boxes.filter((box) =>
        others.some((other) => other !== box && overlap(box, other))
      );
      assertEquals(covered.map(({ info }) => info.name), []);
    }
  }
});

permittedTest(
  "a diagram has visibility, abstract marks, interfaces and multiplicities",
  async () => {
    const { textbook } = await theTextbook();
    const plantUml = await FORMATS.plantuml.write(diagramOf(textbook));
    for (
      const line of [
        "abstract class Creature {",
        "  {abstract} +successor(): Creature",
        "  #canEnter(x: number, y: number): boolean",
        "  -calmGoes: number",
        "  {static} +UP: Direction",
        "interface FruitHolder {",
        "FruitHolder <|.. Tree",
        "Creature <|-- Red",
        `ShadowLife --> "*" Fixture : -ground`,
        `Actor --> "1" World : #world`,
      ]
    ) assertStringIncludes(plantUml, `\n${line}\n`);
    const mermaid = await FORMATS.mermaid.write(diagramOf(textbook, { world: "forest" }));
    assertStringIncludes(mermaid, "class Creature {\n  <<abstract>>\n");
    assertStringIncludes(mermaid, "+successor() Creature*");
    assert(!mermaid.includes("Zombie"));
  },
);

permittedTest("the ShadowLife diagram in the docs is current", async () => {
  const { out, code } = await heirloom("uml", "shadowlife");
  assertEquals(code, 0);
  const advice = "Run: deno run -A main.ts uml shadowlife > docs/shadowlife-classes.svg";
  assert(out === Deno.readTextFileSync(`${ROOT}docs/shadowlife-classes.svg`), advice);
});

permittedTest("uml names an unknown world or format", async () => {
  assertStringIncludes((await heirloom("uml", "garden")).err, `There is no world "garden"`);
  assertStringIncludes((await heirloom("uml", "--format", "png")).err, "svg, mermaid, plantuml");
});
