import { assert, assertEquals } from "@std/assert";
import { LAWS } from "../../src/marking/examiner/shadowlife/rules.ts";
import { SIGNS } from "../../src/marking/examiner/shadowlife/runs.ts";
import { permittedTest } from "../support/permissions.ts";
import { candidateOf, solution, violationOf } from "./assignment_gear.ts";
import { FOREST_BREAKS, LAWN_BREAKS } from "./breaks.ts";

/** Breaks the model projects in the ways that `choose` picks, and expects the right check to fail. */
export function testBrokenRules(choose: <Item>(all: readonly Item[]) => readonly Item[]) {
  for (const [world, breaks] of [["forest", FOREST_BREAKS], ["lawn", LAWN_BREAKS]] as const) {
    permittedTest(`${world}: each broken rule fails its own check`, async () => {
      const missed = [];
      for (const [rule, ...changes] of choose(breaks)) {
        const candidate = await candidateOf(solution(`${world}_inherited`, ...changes));
        if (violationOf(candidate, world, rule) === undefined) missed.push([rule, ...changes]);
      }
      assertEquals(missed, []);
    });
  }

  permittedTest("shadowlife: the first check to fail is that of the broken rule", async () => {
    const files = solution("shadowlife_flat");
    const candidate = await candidateOf(files);
    const slips = [...files["world.ts"].matchAll(/is\("([^"]+)"\)/g)].map(([, slip]) => slip);
    const misnamed = choose([...new Set(slips), ...SIGNS.map((it) => `signs ${it}`)]).flatMap(
      (slip) => {
        Object.assign(candidate.classNamed("ShadowLife", "World"), { slip });
        const first = Object.keys(LAWS).find((rule) => violationOf(candidate, "shadowlife", rule));
        return first === slip.split(" ")[0] ? [] : [`${slip}: ${first}`];
      },
    );
    assert(slips.length > 50);
    assertEquals(misnamed, []);
    const settled = Object.keys(LAWS).filter((rule) => !LAWS[rule].isDecision);
    const unfair = choose(slips.filter((slip) => LAWS[slip.split(" ")[0]].isDecision)).flatMap(
      (slip) => {
        Object.assign(candidate.classNamed("ShadowLife", "World"), { slip });
        return settled.filter((rule) => violationOf(candidate, "shadowlife", rule)).map((
          it,
        ) => [slip, it]);
      },
    );
    assertEquals(unfair, []);
  });
}
