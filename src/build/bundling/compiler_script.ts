import { bundleText } from "./bundle.ts";
import { readSources } from "./textbook.ts";

/** The script of the worker that compiles learners' code, with our sources in it. */
export async function compilerScript(): Promise<string> {
  const worker = await bundleText({
    entryPoints: ["src/authoring/compiler_worker.ts"],
    // TypeScript takes a global of this name for Node, and would look for a disk.
    define: { process: "undefined" },
  });
  return `const SOURCES = ${JSON.stringify(readSources())};${worker}`;
}
