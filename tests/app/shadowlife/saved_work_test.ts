import { assertEquals, assertThrows } from "@std/assert";
import { DESIGNS, DRAFTS, LINK_VERSION } from "../../../src/app/screens/shadowlife/saved_work.ts";
import { unpackFromLink } from "../../../src/formats/links.ts";
import sample from "../../samples/shadowlife_work_v1.json" with { type: "json" };

const FILE = "Tree,64,0\nGatherer,128,0\n";

Deno.test("drafts, puzzle designs and links of version 1 still open", async () => {
  const { drafts, puzzles, link } = sample;
  assertEquals(DRAFTS.read(drafts.value, drafts.version).w1, { name: "My world", file: FILE });
  assertEquals(DESIGNS.read(puzzles.value, puzzles.version)["three-fruit"].isSolved, true);
  assertEquals((await unpackFromLink(link, LINK_VERSION)).text, FILE);
});

Deno.test("damaged drafts are refused, so that the store keeps a copy", () => {
  for (const value of [null, { w1: 3 }, { w1: { name: "", file: "Dragon,0,0" } }]) {
    assertThrows(() => DRAFTS.read(value, 1));
  }
});
