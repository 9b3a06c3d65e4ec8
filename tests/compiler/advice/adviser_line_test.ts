import { assertEquals, assertRejects } from "@std/assert";
import { AdviserLine } from "../../../src/compiler/advice/adviser_line.ts";

// It falls silent instead of looping, because Deno cannot always end a worker that is in a loop.
const STAND_IN = `let isHung = false;
onmessage = ({ data }) => {
  isHung ||= data.args[0] === "hang";
  if (!isHung) postMessage({ value: [] });
};
postMessage({ value: "awake" });`;

function openStandIn() {
  const address = URL.createObjectURL(new Blob([STAND_IN], { type: "text/javascript" }));
  return new Worker(address, { type: "module" });
}

Deno.test("a question that hangs the compiler fails alone", async () => {
  const line = new AdviserLine(openStandIn, 1);
  try {
    const [hung, next] = [line.ask("review", "hang"), line.ask("review", "")];
    await assertRejects(() => hung, Error, "gave up");
    assertEquals(await next, []);
  } finally {
    line.close();
  }
});

Deno.test("a worker that is awake as soon as it is made is still heard", async () => {
  const hasty = {
    onmessage: (_event: unknown) => {},
    postMessage: () => queueMicrotask(() => hasty.onmessage({ data: { value: [] } })),
  };
  const line = new AdviserLine(() => {
    queueMicrotask(() => hasty.onmessage({ data: { value: "awake" } }));
    return hasty as unknown as Worker;
  });
  assertEquals(await line.ask("review", ""), []);
});
