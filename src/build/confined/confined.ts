const MEGABYTES_OF_HEAP = 512;

/** What a confined script printed, and how it ended. */
export interface ConfinedResult {
  readonly output: string;
  readonly ending: "finished" | "failed" | "timed out";
}

/** Runs one of our scripts in a Deno with no permissions and bounded time and memory, fed `input`. */
export async function runConfined(
  script: URL,
  input: string,
  seconds: number,
): Promise<ConfinedResult> {
  const child = new Deno.Command(Deno.execPath(), {
    args: [
      ...["run", "--no-prompt", "--no-config", "--no-remote", "--no-npm"],
      `--v8-flags=--max-old-space-size=${MEGABYTES_OF_HEAP}`,
      script.href,
    ],
    stdin: "piped",
    stdout: "piped",
    stderr: "null",
  }).spawn();
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    child.kill("SIGKILL");
  }, seconds * 1_000);
  // A script that dies early stops reading, and its ending says so.
  const feeding = new Blob([input]).stream().pipeTo(child.stdin).catch(() => {});
  const { success, stdout } = await child.output();
  clearTimeout(timer);
  await feeding;
  return {
    output: new TextDecoder().decode(stdout),
    ending: isLate ? "timed out" : success ? "finished" : "failed",
  };
}
