import process from "node:process";

const NEEDED = ["read", "write", "env", "run", "net", "sys"] as const;

/** True under `deno task test`, false under a bare `deno test`. */
export const hasPermissions = NEEDED.every((name) =>
  Deno.permissions.querySync({ name }).state === "granted"
);

/** A test that needs files, processes or the compiler. A bare `deno test` reports it as ignored. */
export function permittedTest(name: string, fn: (t: Deno.TestContext) => void | Promise<void>) {
  Deno.test({ name, fn, ignore: !hasPermissions, sanitizeOps: false, sanitizeResources: false });
}

// `yaml` and Lezer look for logging switches in the environment, which a bare `deno test` may not read.
if (!hasPermissions) process.env = {};
