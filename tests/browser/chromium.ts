import type { Browser } from "playwright-core";
import { hasPermissions } from "../support/permissions.ts";
import { findProgram } from "../support/programs.ts";

const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];
const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
const WEBGL_FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
const NO_WEBGL_FLAGS = ["--disable-3d-apis"];

const chosen = (hasPermissions && Deno.env.get("CHROMIUM")) || undefined;
const wholeBrowser = chosen ?? findProgram(CHROMIUM_NAMES, USUAL_PLACES);

/** The headless shell draws the same pages, without the cost of a window around each. */
export const testBrowser = chosen ?? findProgram(["chromium-headless-shell"]) ?? wholeBrowser;

/** The browser as people use it, which is what a benchmark must time. */
export function launchChromium(webgl = true): Promise<Browser> {
  return launch(wholeBrowser, webgl ? [...WEBGL_FLAGS, "--ignore-gpu-blocklist"] : NO_WEBGL_FLAGS);
}

/** An emulated graphics card is slow, so it draws the scenes and not the page around them. */
export function launchForTests(webgl: boolean): Promise<Browser> {
  return launch(testBrowser, [
    "--disable-gpu-compositing",
    ...webgl ? WEBGL_FLAGS : NO_WEBGL_FLAGS,
  ]);
}

async function launch(program: string | undefined, flags: string[]): Promise<Browser> {
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath: program ?? "chromium",
    args: [...QUIET_FLAGS, ...flags],
  });
}
