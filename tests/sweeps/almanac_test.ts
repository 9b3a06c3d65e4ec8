import { PLANTS, ZOMBIES } from "../../src/worlds/lawn/mod.ts";
import { checkAlmanacEntry } from "../browser/checks/almanac.ts";
import { browserTest } from "../browser/harness.ts";

browserTest("the almanac shows every unit live", { webgl: false }, async ({ page, open }) => {
  await open("almanac");
  for (const kind of [...PLANTS, ...ZOMBIES]) await checkAlmanacEntry(page, kind);
});
