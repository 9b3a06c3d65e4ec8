import { assertEquals, assertRejects } from "@std/assert";
import { AdviserLine } from "../../../src/course/advice/adviser_line.ts";

// It falls silent instead of looping, because Deno cannot always end a worker that is in a loop.
const STAND_IN = `let isHung = false;
onmessage = ({ data }) => {
  isHung ||= data.source === "hang";
  if (!isHung) postMessage({ value: [] });
};
postMessage({ value: "awake" });`;

Deno.test("a question that hangs the compiler fails alone", async () => {
  const address = URL.createObjectURL(new Blob([STAND_IN], { type: "text/javascript" }));
  const line = new AdviserLine(() => new Worker(address, { type: "module" }), 1);
  try {
    const [hung, next] = [line.ask("review", "hang"), line.ask("review", "")];
    await assertRejects(() => hung, Error, "gave up");
    assertEquals(await next, []);
  } finally {
    line.close();
  }
});
