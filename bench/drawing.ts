import { bundleText } from "../src/build/bundling/bundle.ts";
import { readProjectFile } from "../src/build/bundling/project_files.ts";
import { launchChromium } from "../tests/browser/chromium.ts";
import type { Benchmark } from "./benchmark.ts";
import type { DrawingTimes } from "./drawing_page.ts";

async function timeInChromium(): Promise<DrawingTimes> {
  const art = ["Gatherer", "Thief"]
    .map((name) => [name, readProjectFile(`assets/art/shadowlife/${name}.svg`)]);
  const content = await bundleText({ entryPoints: ["bench/drawing_page.ts"] }, {
    art: { ART: Object.fromEntries(art) },
  });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content });
    return await page.evaluate<DrawingTimes>("timeDrawing()");
  } finally {
    await browser.close();
  }
}

let times: Promise<DrawingTimes> | undefined;

export const benchmarks: readonly Benchmark[] = [
  {
    name: "Drawing 2,000 walkers against bare Phaser: whole frame",
    target: 1.3,
    measure: async () => (await (times ??= timeInChromium())).whole,
  },
  {
    name: "Drawing 2,000 walkers against bare Phaser: script only",
    target: 1.3,
    measure: async () => (await (times ??= timeInChromium())).script,
  },
];
