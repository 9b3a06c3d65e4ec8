import { assertEquals } from "@std/assert";
import manual from "../../../docs/shadowlife.md" with { type: "text" };
import { resultLines } from "../../../src/formats/result_lines.ts";
import { worldFromText } from "../../../src/formats/world_file.ts";
import { buildShadowLife } from "../../../src/worlds/shadowlife/mod.ts";

Deno.test("each tiny world in the manual prints what the manual says", () => {
  const examples = [...manual.matchAll(/\| `(\w+,[^`]+)` +\| (`\d+ ticks[^|]+)\|/g)];
  assertEquals(examples.length, 8);
  for (const [, file, printed] of examples) {
    const world = buildShadowLife({
      rows: worldFromText(file.replaceAll(" ", "\n")),
      maxTicks: 99,
    });
    while (!world.isOver) world.tick();
    const lines = resultLines(world.ticks, world.status).map((line) => `\`${line}\``);
    assertEquals(lines.join(", "), printed.trim(), file);
  }
});
