import { assertEquals, assertRejects, assertStringIncludes, assertThrows } from "@std/assert";
import { ERASER, Stroke, type Tool } from "../../src/app/screens/projects/layout/stroke.ts";
import { InputError } from "../../src/core/input_error.ts";
import { Random } from "../../src/core/random.ts";
import { packForLink } from "../../src/formats/links.ts";
import { blurbOf, readmeWith } from "../../src/formats/project/blurb.ts";
import { readLayouts, writeLayouts } from "../../src/compiler/layouts_file.ts";
import { packProject, unpackProject } from "../../src/formats/project/project_link.ts";
import { gameIn, whatIsSent } from "../../src/runs/game_files.ts";
import { GAME_GAP, publishedPage } from "../../src/runs/published_game.ts";
import linkV1 from "../samples/project_link_v1.txt" with { type: "text" };

const pathOf = (kind: string) => kind === "Wall" ? undefined : `cast/${kind}.ts`;
const withReadme = (text: string) => ({ name: "Name", files: { "README.md": text } });

Deno.test("any levels read back as they were written, however the file is then spaced", () => {
  const random = new Random(17);
  const some = <T>(make: () => T) => Array.from({ length: random.between(0, 4) }, make);
  for (let round = 0; round < 200; round++) {
    const levels = some(() => ({
      ...random.between(0, 1) ? { background: "my sky" } : {},
      sprites: some(() =>
        [random.pick(["Wall", "Käfer", "A_1"]), random.between(-9, 9) / 2 + 0, 3] as const
      ),
    }));
    const text = writeLayouts(levels, pathOf);
    assertEquals(readLayouts(text), levels);
    assertEquals(readLayouts(text.replace(/,\n\s*([\]}])/g, "$1").replaceAll('"', "'")), levels);
  }
});

Deno.test("a layout that holds what the editor would lose is refused", () => {
  const text = writeLayouts([{ sprites: [["Wall", 1, 2]] }], pathOf);
  for (const changed of [`// Mine\n${text}`, text.replace("1,", "1 + 1,"), `${text}let a;`]) {
    assertThrows(() => readLayouts(changed), InputError, "change it as code");
  }
});

Deno.test("a stroke paints without gaps, carries what it begins on, and erases", () => {
  const painted = new Stroke([["A", 1, 0]], new Map(), "B", { x: 0, y: 0 }).reach({ x: 2, y: 0 });
  assertEquals(painted, [["A", 1, 0], ["B", 0, 0], ["B", 2, 0]]);
  assertEquals(new Stroke(painted, new Map(), "B", { x: 1, y: 0 }).reach({ x: 5, y: 3 })[0], [
    "A",
    5,
    3,
  ]);
  assertEquals(new Stroke(painted, new Map(), ERASER, { x: 0, y: 0 }).reach({ x: 1, y: 0 }), [[
    "B",
    2,
    0,
  ]]);
});

Deno.test("a stroke moves or erases a long box by any part, and can paint in front of it", () => {
  const shapes = new Map([["Plank", { width: 5, height: 0.5, rotation: 0, isBox: true }]]);
  const [plank, coin] = [["Plank", 5, 3], ["Coin", 4, 3]] as const;
  const stroke = (tool: Tool, x: number, y: number) =>
    new Stroke([plank, coin], shapes, tool, { x, y });
  assertEquals(stroke(undefined, 7, 3).reach({ x: 9, y: 4 }), [["Plank", 7, 4], coin]);
  assertEquals(stroke(ERASER, 3, 3).sprites, [coin]);
  assertEquals(stroke(ERASER, 4, 3).reach({ x: 4, y: 3 }), [plank]);
  assertEquals(stroke(ERASER, 8, 3).reach({ x: 7, y: 4 }), [plank, coin]);
  assertEquals(stroke("Coin", 6, 3).sprites, [plank, coin, ["Coin", 6, 3]]);
});

Deno.test("the opening of a README is the blurb, and changing it keeps the rest", () => {
  const project = withReadme("# Old\n\nJump.\n\n## Write-up\n\nMine.\n");
  assertEquals(blurbOf(project), { title: "Old", instructions: "Jump." });
  assertEquals(blurbOf({ name: "Name", files: {} }), { title: "Name", instructions: "" });
  for (const title of ["New", ""]) {
    const changed = withReadme(readmeWith(project, { title, instructions: "Run.\n\n# Duck." }));
    assertEquals(blurbOf(changed), { title: title || "Name", instructions: "Run.\n\nDuck." });
    assertStringIncludes(changed.files["README.md"], "## Write-up\n\nMine.\n");
  }
});

Deno.test("a link carries code and pictures, but no write-up, test or other file", async () => {
  const files = {
    "a.ts": "let é;",
    "A.png": new Uint8Array([0, 255]),
    "README.md": "# T\n\nGo.\n",
  };
  const unsent = { ".env": "KEY=1", ".old/b.ts": "", "a_test.ts": "", "marks.csv": "Ada,3" };
  const project = {
    name: "Mine",
    files: { ...files, ...unsent, "README.md": "# T\n\nGo.\n\n## Marks\n" },
  };
  assertEquals(
    whatIsSent(project),
    "Sent: the title and instructions, A.png, a.ts. Not sent: .env, .old/b.ts, a_test.ts, marks.csv.",
  );
  const packed = await packProject(gameIn(project));
  for (const link of [packed, linkV1.trim()]) {
    assertEquals(await unpackProject(link), { name: "Mine", files });
  }
  for (const text of ["[]", "{", `{"name":"x","files":{"../a.ts":""}}`]) {
    await assertRejects(async () => await unpackProject(await packForLink(text, 1)), InputError);
  }
});

Deno.test("a game that is too large to publish says so", () => {
  const game = { title: "", instructions: "", compiled: {}, pictures: { A: "x".repeat(2e6) } };
  assertThrows(() => publishedPage(GAME_GAP, game as never), InputError, "smaller pictures");
});
