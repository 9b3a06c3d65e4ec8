import { assertEquals, assertRejects } from "@std/assert";
import { Channel, type ChannelOptions, Stopped } from "../../src/sandbox/channel/channel.ts";
import { type Listener, PULSE } from "../../src/sandbox/channel/port.ts";
import { workerPort } from "../../src/sandbox/channel/worker_port.ts";
import { AdviserLine } from "../../src/sandbox/compiling/adviser_line.ts";

// It falls silent instead of looping, because Deno cannot always end a worker that is in a loop.
const COUNTER = `let count = 0;
onmessage = ({ data }) => {
  if (data === "crash") throw new Error("Boom");
  if (data === "crash if used" && count > 0) throw new Error("Worn out");
  if (data === "throw if used" && count > 0) return postMessage({ ending: "threw" });
  if (data === "hang" || data.topic) count = NaN;
  if (count++ >= 0) postMessage({ answer: count });
};
postMessage("${PULSE}");`;

/** Lends a channel to workers that each answer with how many questions they have had. */
async function withCounter(options: ChannelOptions, use: (channel: Channel) => Promise<void>) {
  const open = (listener: Listener) => workerPort(COUNTER, listener, { type: "module" });
  const channel = new Channel(open, options);
  await use(channel).finally(() => channel.close());
}

const endingsOf = (answers: Promise<unknown>[]) =>
  Promise.all(answers.map((it) => it.catch(({ ending }: Stopped) => ending)));

Deno.test("a question that hangs or crashes a worker fails alone", () =>
  withCounter({ seconds: 1 }, async (channel) => {
    const answers = ["", "", "hang", "", "crash", ""].map((it) => channel.ask(it));
    assertEquals(await endingsOf(answers), [1, 2, "too slow", 1, "crashed", 1]);
  }));

Deno.test("a worker is replaced when it is used up, and a used one's failure is tried again", () =>
  withCounter({ answersPerWorker: 2, retries: true }, async (channel) => {
    const answers = ["", "", "", "crash if used", "crash", "", "throw if used"].map((it) =>
      channel.ask(it)
    );
    assertEquals(await endingsOf(answers), [1, 2, 1, 1, "crashed", 1, "threw"]);
  }));

Deno.test("closing stops the questions that are waiting, and all later ones", () =>
  withCounter({ retries: true }, async (channel) => {
    await channel.ask("");
    const answers = [channel.ask("hang"), channel.ask("")];
    setTimeout(() => channel.close());
    assertEquals(await endingsOf(answers), ["closed", "closed"]);
    await assertRejects(() => channel.ask(""), Stopped, "closed");
  }));

Deno.test("a worker that could not be fetched is fetched again for the next question", async () => {
  let isOnline = false;
  const channel = new Channel((listener) =>
    isOnline
      ? { post: (answer) => listener({ answer }), end() {} }
      : Promise.reject(new Error("Offline"))
  );
  await assertRejects(() => channel.ask(1), Error, "Offline");
  isOnline = true;
  assertEquals(await channel.ask(2), 2);
});

Deno.test("a compiler that hangs says that it gave up", () =>
  withCounter({ seconds: 0.1 }, async (channel) => {
    const answer = new AdviserLine(channel).ask("review", { files: {} });
    await assertRejects(() => answer, Error, "The compiler gave up");
  }));
