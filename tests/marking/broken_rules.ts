import { assert, assertEquals } from "@std/assert";
import { LAWS } from "../../src/marking/examiner/shadowlife/rules.ts";
import { SIGNS } from "../../src/marking/examiner/shadowlife/runs.ts";
import { permittedTest } from "../support/permissions.ts";
import { candidateOf, solution, violationOf } from "./assignment_gear.ts";
import { FOREST_BREAKS, LAWN_BREAKS } from "./breaks.ts";
import { rulesByStage } from "./stages.ts";

const YELLOWS_IN_ORDER = "yellow-.*|oldest-first|newcomers";

/** The rules that cannot be seen to hold while that one is broken. */
const RESTING_ON: Record<string, string> = {
  "picture": "large",
  "yellow-runs": YELLOWS_IN_ORDER,
  "yellow-ways": YELLOWS_IN_ORDER,
  "yellow-wraps": YELLOWS_IN_ORDER,
  "yellow-stuck": YELLOWS_IN_ORDER,
  "yellow-own-square": YELLOWS_IN_ORDER,
  // Every creature that moves inherits the step.
  "wandering": "(?!green|picture|creatures).*",
  "first-heading": "blocked|brand-new",
  "keeping-on": "blocked",
  "new-heading": "blocked",
  "blocked": "red-.*|blue-bumps|brand-new|newcomers",
  "green-stays": "brand-new|newcomers",
  "red-breeds": "red-.*",
  "red-again": "red-.*",
  "blue-bumps": "brand-new|newcomers",
  "brand-new": "newcomers",
  "oldest-first": "wandering|blocked|red-.*|blue-bumps|brand-new|newcomers",
  "newcomers": "blocked|blue-bumps|brand-new",
  "sun": "no-credit",
};

/** Breaks the model projects in the ways that `choose` picks, and expects the right check to fail. */
export function testBrokenRules(choose: <Item>(all: readonly Item[]) => readonly Item[]) {
  for (const [world, breaks] of [["forest", FOREST_BREAKS], ["lawn", LAWN_BREAKS]] as const) {
    permittedTest(
      `${world}: each broken rule fails its own check, and no unrelated one`,
      async () => {
        const rules = (await rulesByStage(world)).flat();
        const wrong = [];
        for (const [rule, ...changes] of choose(breaks)) {
          const candidate = await candidateOf(solution(`${world}_inherited`, ...changes));
          const fails = (it: string) => violationOf(candidate, world, it) !== undefined;
          const related = new RegExp(`^(${rule}|together|${RESTING_ON[rule] ?? rule})$`);
          if (!fails(rule)) wrong.push(`${changes} passes ${rule}`);
          for (const it of rules) {
            if (!related.test(it) && fails(it)) wrong.push(`${changes} fails ${it}`);
          }
        }
        assertEquals(wrong, []);
      },
    );
  }

  permittedTest(
    "shadowlife: a mistake in a tree's size or a thief's meeting stays in its rule",
    async () => {
      const candidate = await candidateOf(solution("shadowlife_flat"));
      const others = [
        "gatherer-piles",
        "thief-tree",
        "thief-hoard",
        "thief-stockpile",
        "pad",
        "pool",
      ];
      for (
        const slip of choose([
          "tree two",
          "tree four",
          "thief-gatherer right",
          "gatherers-first last",
        ])
      ) {
        Object.assign(candidate.classNamed("ShadowLife", "World"), { slip });
        assertEquals(others.filter((rule) => violationOf(candidate, "shadowlife", rule)), [], slip);
      }
    },
  );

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
