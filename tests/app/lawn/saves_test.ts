import { assertEquals, assertThrows } from "@std/assert";
import { PROFILE_FORMAT } from "../../../src/app/screens/lawn/profile.ts";
import { GAME_LIST_FORMAT, saveFormat } from "../../../src/app/screens/lawn/saves.ts";
import game from "../../samples/lawn_game_v1.json" with { type: "json" };
import profile from "../../samples/lawn_profile_v1.json" with { type: "json" };

Deno.test("a lawn profile and saved games of version 1 open", () => {
  assertEquals(PROFILE_FORMAT.read(profile.value, profile.version).levelsWon, [1, 2]);
  assertEquals(GAME_LIST_FORMAT.read([game], 1).map(({ level }) => level), [4]);
  assertEquals(saveFormat({ level: 4 }).read({ game, time: 1 }, 1)?.game.level, 4);
});

Deno.test("a damaged lawn profile or list of games is refused", () => {
  for (const junk of [null, 3, {}, [{}], { ...profile.value, levelsWon: "all" }]) {
    assertThrows(() => PROFILE_FORMAT.read(junk, 1));
    assertThrows(() => GAME_LIST_FORMAT.read(junk, 1));
  }
});
