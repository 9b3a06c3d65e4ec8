import { assertEquals } from "@std/assert";
import { withoutName } from "../../src/live/without_name.ts";

Deno.test("code for the projector loses its author's name from comments, and from nothing else", () => {
  const text = "/* ADA Red,\n7b */ class Red {} // by Ada, in Canada";
  const { files } = withoutName({ path: "", isProject: false, files: { "a.ts": text } }, "Ada Red");
  assertEquals(files["a.ts"], "/* … …,\n7b */ class Red {} // by …, in Canada");
});
