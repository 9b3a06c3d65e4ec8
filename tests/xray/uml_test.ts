import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { diagramOf } from "../../src/xray/uml/diagram.ts";
import { FORMATS } from "../../src/xray/uml/formats.ts";
import { layOut } from "../../src/xray/uml/geometry.ts";
import type { Size, Spot } from "../../src/xray/uml/measures.ts";
import { everyDiagram, withLearnersClasses } from "../support/diagrams.ts";
import { heirloom, ROOT } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";
import { theTextbook } from "../support/textbook.ts";

const PAGE_WIDTH = 900;

/** Edges that only touch do not count. */
function overlap(a: Spot & Size, b: Spot & Size): boolean {
  return a.x + 1 < b.x + b.width && b.x + 1 < a.x + a.width && a.y + 1 < b.y + b.height &&
    b.y + 1 < a.y + a.height;
}

permittedTest(
  "in every diagram parents are above children, and nothing lies over a box",
  async () => {
    for (const [title, diagram] of await everyDiagram()) {
      const { boxes, links } = await layOut(diagram);
      const boxOf = (name: string) => boxes.find(({ info }) => info.name === name)!;
      const segments = links.flatMap(({ points }) =>
        points.slice(1).map((to, at) => {
          const [x, y] = [Math.min(to.x, points[at].x), Math.min(to.y, points[at].y)];
          const [width, height] = [Math.abs(to.x - points[at].x), Math.abs(to.y - points[at].y)];
          return { x, y, width, height };
        })
      );
      const others = [...boxes, ...links.flatMap(({ label }) => label ?? []), ...segments];
      const covered = boxes.filter((box) => others.some((it) => it !== box && overlap(box, it)));
      assert(boxes.length > 1, title);
      assertEquals(covered.map(({ info }) => info.name), [], title);
      for (const { kind, from, to, points } of links) {
        const touches = (box: Spot & Size, { x, y }: Spot) =>
          overlap(box, { x: x - 3, y: y - 3, width: 6, height: 6 });
        const link = `${title}: ${from} ${kind} ${to}`;
        assert(touches(boxOf(from), points[0]) && touches(boxOf(to), points.at(-1)!), link);
        assert(kind === "holds" || boxOf(to).y + boxOf(to).height < boxOf(from).y, link);
      }
    }
  },
);

permittedTest("a diagram has plumbing only when it is asked for", async () => {
  const { textbook } = await theTextbook();
  const plumbingIn = (plumbing: boolean) =>
    diagramOf(textbook, { plumbing }).boxes
      .flatMap(({ info, attributes, operations }) => [info, ...attributes, ...operations])
      .filter((it) => it.isInternal || ["Random", "looks"].includes(it.name)).map(({ name }) =>
        name
      );
  assertEquals(plumbingIn(false), []);
  assert(["Random", "looks", "engineJoin"].every((name) => plumbingIn(true).includes(name)));
});

permittedTest("a family has its members, under the bare names of its ancestors", async () => {
  const { out } = await heirloom("uml", "shadowlife", "--family", "Walker", "--format", "plantuml");
  assertEquals(out.match(/(?<=class )\w+( \{)?/g)!.sort(), [
    "Actor",
    "Gatherer {",
    "Mover",
    "Thief {",
    "Walker {",
  ]);
});

permittedTest("a learner's own hierarchy is drawn beside the world's", async () => {
  const { boxes, links } = diagramOf(await withLearnersClasses(), {
    world: "forest",
    family: "Pet",
  });
  assertEquals(boxes.map(({ info }) => info.name).sort(), ["Animal", "Cat$", "Pet", "note"]);
  assertEquals(links.filter(({ kind }) => kind === "implements").map(({ from }) => from), [
    "Animal",
  ]);
});

permittedTest(
  "a diagram has visibility, abstract marks, interfaces and multiplicities",
  async () => {
    const { textbook } = await theTextbook();
    const plantUml = await FORMATS.plantuml.write(diagramOf(textbook, { plumbing: true }));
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

permittedTest(
  "the ShadowLife diagram in the docs is current, and fits a page unshrunk",
  async () => {
    const { out, code } = await heirloom("uml", "shadowlife", "--names-only");
    assertEquals(code, 0);
    const advice =
      "Run: deno run -A main.ts uml shadowlife --names-only > docs/shadowlife-classes.svg";
    assert(out === Deno.readTextFileSync(`${ROOT}docs/shadowlife-classes.svg`), advice);
    assert(Number(/width="(\d+)"/.exec(out)![1]) <= PAGE_WIDTH);
  },
);

permittedTest("uml names an unknown world, family or format", async () => {
  assertStringIncludes((await heirloom("uml", "garden")).err, `There is no world "garden"`);
  assertStringIncludes((await heirloom("uml", "--family", "walker")).err, "The nearest is Walker");
  assertStringIncludes((await heirloom("uml", "--format", "png")).err, "svg, mermaid, plantuml");
});
