#!/usr/bin/env node
// What `npx heirloom` runs: it hands over to Deno, which npm installs beside this package.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const PACKAGE = fileURLToPath(new URL("../", import.meta.url));
const CONTENTS = [
  "assets",
  "docs",
  "lessons",
  "src",
  "deno.json",
  "deno.lock",
  "LICENSE",
  "main.ts",
];

/** The Deno that came with the package, or else the one on the PATH. */
function denoProgram() {
  try {
    const require = createRequire(import.meta.url);
    return require(join(dirname(require.resolve("deno/package.json")), "install_api.cjs"))
      .runInstall();
  } catch {
    return "deno";
  }
}

function addToHash(hash, path) {
  if (!fs.statSync(path).isDirectory()) return hash.update(fs.readFileSync(path));
  for (const name of fs.readdirSync(path).sort()) addToHash(hash.update(name), join(path, name));
}

/** Deno runs no TypeScript from inside `node_modules`, so it gets a copy in the user's cache. */
function workingCopy() {
  const hash = createHash("sha256");
  for (const name of CONTENTS) addToHash(hash, join(PACKAGE, name));
  const cache = process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache");
  const copy = join(cache, "heirloom", hash.digest("hex").slice(0, 16));
  if (fs.existsSync(copy)) return copy;
  // Renamed into place, so that a run that is interrupted leaves no half copy behind.
  const draft = `${copy}.${process.pid}`;
  for (const name of CONTENTS) {
    fs.cpSync(join(PACKAGE, name), join(draft, name), { recursive: true });
  }
  try {
    fs.renameSync(draft, copy);
  } catch (error) {
    fs.rmSync(draft, { recursive: true });
    if (!fs.existsSync(copy)) throw error;
  }
  return copy;
}

function fail(error) {
  console.error(`heirloom: could not start Deno. ${error.message}`);
  process.exit(1);
}

try {
  const copy = workingCopy();
  const run = ["run", "-A", "--quiet", "--config", join(copy, "deno.json"), join(copy, "main.ts")];
  const deno = spawn(denoProgram(), [...run, ...process.argv.slice(2)], { stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => deno.kill(signal));
  deno.on("error", fail).on("exit", (code) => process.exit(code ?? 1));
} catch (error) {
  fail(error);
}
