import { assertEquals, assertRejects } from "@std/assert";
import { Stopped } from "../../src/sandbox/channel/channel.ts";
import { processChannel } from "../../src/sandbox/channel/process_port.ts";
import { inTempFolder, ROOT } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";

/** Answers with the value of whatever code it is sent. */
const script =
  `onmessage = async ({ data }) => postMessage({ answer: await eval(data) }); postMessage("pulse");`;
const ORDER = { script, seconds: 1, megabytes: 400 };
const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function isGone(pid: number): Promise<boolean> {
  for (let look = 0; look < 200; look++) {
    const { stdout } = await new Deno.Command("ps", { args: ["-o", "stat=", `${pid}`] }).output();
    if (/^(Z|$)/.test(new TextDecoder().decode(stdout).trim())) return true;
    await pause(100);
  }
  return false;
}

permittedTest("a confined process has no permissions", () =>
  inTempFolder(async (folder) => {
    const file = JSON.stringify(`${folder}/note.txt`);
    const answer = await processChannel(ORDER)
      .ask(`try { Deno.writeTextFileSync(${file}, "") } catch (error) { error.name }`);
    assertEquals([answer, [...Deno.readDirSync(folder)]], ["NotCapable", []]);
  }));

permittedTest("any text reaches it and comes back", async () => {
  const text = "a\u2028b\r\n\u2029学".repeat(30_000);
  assertEquals(await processChannel(ORDER).ask(JSON.stringify(text)), text);
});

permittedTest("a suspended process is not taken for a slow one", async () => {
  const confined = processChannel(ORDER);
  const pid = await confined.ask("Deno.pid") as number;
  const answer = confined.ask("new Promise((it) => setTimeout(() => it(Deno.pid), 500))");
  await pause(100);
  Deno.kill(pid, "SIGSTOP");
  await pause(1_500);
  Deno.kill(pid, "SIGCONT");
  assertEquals(await answer, pid);
});

permittedTest("one that hangs is really ended, and the next question is answered", async () => {
  const confined = processChannel(ORDER);
  const pid = await confined.ask("Deno.pid") as number;
  await assertRejects(() => confined.ask("for (;;);"), Stopped, "too slow");
  assertEquals([await isGone(pid), await confined.ask("1 + 1")], [true, 2]);
});

permittedTest("what one question leaves running does not fail the next", async () => {
  const confined = processChannel(ORDER);
  await confined.ask("setTimeout(() => { for (;;); }); 1");
  await pause(100);
  assertEquals(await confined.ask("2"), 2);
});

permittedTest("a busy process ends with a command that is killed", async () => {
  const program = `
    import { processChannel } from "./src/sandbox/channel/process_port.ts";
    const confined = processChannel(${JSON.stringify({ ...ORDER, seconds: 100 })});
    const pid = await confined.ask("Deno.pid");
    setTimeout(() => console.log(String(pid)), 200);
    await confined.ask("for (;;);");`;
  const command = new Deno.Command(Deno.execPath(), {
    args: ["eval", program],
    cwd: ROOT,
    stdout: "piped",
  }).spawn();
  const { value } = await command.stdout.getReader().read();
  command.kill("SIGKILL");
  await command.status;
  assertEquals(await isGone(Number(new TextDecoder().decode(value))), true);
});

permittedTest(
  "one trial leaves nothing for the next, and has no way out of its realm",
  async () => {
    const { processTrials } = await import("../../src/build/course/process_marker.ts");
    const confine = await processTrials();
    await confine("globalThis.left = Object.prototype.left = 1; postMessage({ answer: 0 });");
    const look = `let way = "open";
    try { globalThis.constructor.constructor("return 1")(); } catch { way = "shut"; }
    postMessage({ answer: [typeof left, typeof Deno, way] });`;
    assertEquals(await confine(look), ["undefined", "undefined", "shut"]);
  },
);
