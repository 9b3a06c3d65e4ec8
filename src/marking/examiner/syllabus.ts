import { FOREST_RULES } from "./forest/rules.ts";
import { LAWN_RULES } from "./lawn/rules.ts";
import { TEST_RULES } from "./own_tests.ts";
import type { Rules } from "./rule.ts";
import { SHADOW_LIFE_RULES } from "./shadowlife/rules.ts";

const BY_WORLD: Readonly<Record<string, Rules>> = {
  forest: FOREST_RULES,
  shadowlife: SHADOW_LIFE_RULES,
  lawn: LAWN_RULES,
};

/** The rules that an assignment about that world can name. */
export function rulesOf(world = ""): Rules {
  return { ...BY_WORLD[world], ...TEST_RULES };
}
