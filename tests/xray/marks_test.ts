import { assert, assertEquals } from "@std/assert";
import { WORKSHOP_FILE, workshopCode } from "../../src/compiler/code.ts";
import { permittedTest } from "../support/permissions.ts";
import { compileTextbook } from "../support/textbook.ts";

const MARKED = `
import { Actor } from "../core/actor.ts";
export class Clock extends Actor {
  /** Only the hands call this, yet it bears no mark. */
  chime(): void {}
  /** @internal */
  wind(): void {}
  /** @background */
  tock(): void {}
}
export class Cuckoo extends Clock {
  override wind(): void {}
}
/** @internal */
export class Spring {
  coil(): void {}
}`;

permittedTest("marks decide what is plumbing and what the editor offers", async () => {
  const { textbook, compiler } = await compileTextbook((sources) => ({
    ...sources,
    "worlds/clock.ts": MARKED,
    "worlds/mod.ts": `${sources["worlds/mod.ts"]}\nexport * from "./clock.ts";`,
  }));
  const names = ["chime", "wind", "tock"];
  const ofThose = (holds: (name: string) => boolean) => names.filter(holds);
  assertEquals(ofThose((name) => textbook.isPlumbing("Cuckoo", name)), ["wind", "tock"]);
  assertEquals(ofThose((name) => textbook.isHiddenMember("Cuckoo", name)), ["wind"]);
  assertEquals(
    ["Cuckoo", "Spring", "Forest"].filter((name) => textbook.isEngineClass(name)),
    ["Spring", "Forest"],
  );

  const { Adviser } = await import("../../src/compiler/advice/adviser.ts");
  const adviser = new Adviser(compiler);
  const offeredAfter = (source: string) =>
    adviser.suggest(workshopCode(source), source.length, WORKSHOP_FILE).map(({ name }) => name);
  const members = offeredAfter("new Cuckoo().");
  assertEquals(ofThose((name) => members.includes(name)), ["chime", "tock"]);
  const classes = offeredAfter("new C");
  assert(classes.includes("Cuckoo") && !classes.includes("Spring"));
  const menu =
    adviser.listOverrides(workshopCode("class Mine extends Cuckoo {}"), 0, WORKSHOP_FILE)!.members;
  assertEquals(
    ofThose((name) => menu.some(({ signature }) => signature.startsWith(name))),
    ["chime", "tock"],
  );

  const mine =
    compiler.compileGuest(workshopCode("class Mine extends Cuckoo { override wind() {} }")).index;
  assert(!textbook.with(mine).isPlumbing("Mine", "wind"));
});
