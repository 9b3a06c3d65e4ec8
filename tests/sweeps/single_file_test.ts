import { assertEquals } from "@std/assert";
import { pathToFileURL } from "node:url";
import { buildFromBlankToZip } from "../browser/checks/project_walk.ts";
import { heirloom, inTempFolder } from "../support/heirloom.ts";
import { browserTest } from "../browser/harness.ts";

browserTest(
  "a project is drawn, filled in, tested and zipped in heirloom.html, offline",
  { offline: true },
  ({ page }) =>
    inTempFolder(async (folder) => {
      assertEquals((await heirloom("build", "--out", folder)).code, 0);
      await page.goto(`${pathToFileURL(`${folder}/heirloom.html`).href}#/projects`);
      await buildFromBlankToZip(page);
    }),
);
