import { inTempFolder } from "./heirloom.ts";

/** What the real Deno makes of some files. */
export async function askDeno(files: Record<string, string>, ...args: string[]) {
  let result = { passes: false, text: "", errors: "" };
  await inTempFolder(async (cwd) => {
    for (const [path, text] of Object.entries(files)) {
      Deno.mkdirSync(`${cwd}/${path}`.replace(/\/[^/]*$/, ""), { recursive: true });
      Deno.writeTextFileSync(`${cwd}/${path}`, text);
    }
    const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
      args,
      env: { NO_COLOR: "1" },
      cwd,
    }).output();
    const [text, errors] = [stdout, stderr].map((it) => new TextDecoder().decode(it));
    result = { passes: success, text, errors };
  });
  return result;
}
