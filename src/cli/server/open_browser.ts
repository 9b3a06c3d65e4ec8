/** Asks the system to show an address. Says whether it had a program to ask. */
export function openBrowser(url: string): boolean {
  const [program, ...args] = Deno.build.os === "windows"
    ? ["rundll32", "url.dll,FileProtocolHandler", url]
    : [Deno.build.os === "darwin" ? "open" : "xdg-open", url];
  try {
    new Deno.Command(program, { args, stdin: "null", stdout: "null", stderr: "null" }).spawn()
      .unref();
    return true;
  } catch {
    return false;
  }
}
