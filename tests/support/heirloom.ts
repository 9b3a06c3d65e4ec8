import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** Runs the real command line, as a user would. */
export async function heirloom(...args: string[]) {
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", `${ROOT}main.ts`, ...args],
    stdin: "null",
    env: { NO_COLOR: "1" },
  }).output();
  const decoder = new TextDecoder();
  return { code, out: decoder.decode(stdout), err: decoder.decode(stderr) };
}

/** Lends an empty folder, and deletes it afterwards. */
export async function inTempFolder<T>(use: (folder: string) => T | Promise<T>): Promise<T> {
  const folder = await Deno.makeTempDir({ prefix: "heirloom test " });
  try {
    return await use(folder);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}

/** Starts the real server on a free port, lends its address, and ends it afterwards. */
export async function withServer(
  args: string[],
  use: (url: string) => Promise<void>,
  root: string = ROOT,
): Promise<void> {
  const server = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", `${root}main.ts`, ...args, "--no-open", "--port", "0"],
    stdout: "piped",
    stderr: "null",
  }).spawn();
  try {
    const { value } = await server.stdout.getReader().read();
    await use(/http\S+/.exec(new TextDecoder().decode(value))![0]);
  } finally {
    server.kill();
    await server.status;
  }
}

/** Runs a bare `deno test` in a project's folder, with nothing cached and nothing to be fetched. */
export function denoTest(cwd: string) {
  return inTempFolder(async (cache) => {
    const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
      args: ["test", "--cached-only"],
      cwd,
      env: { NO_COLOR: "1", DENO_DIR: cache },
    }).output();
    return { code, out: await new Blob([stdout, stderr]).text() };
  });
}
