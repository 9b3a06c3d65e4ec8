import { InputError } from "../core/input_error.ts";
import { type Point, pointsToCheck } from "./checking/cases.ts";
import { MAX_OUTPUT_BYTES, Program } from "./checking/program.ts";
import {
  causeBesideRules,
  type Mismatch,
  ProgramChecker,
  wordsOf,
} from "./checking/program_checker.ts";
import type { Command } from "./command.ts";
import { Flags } from "./system/flags.ts";
import { print } from "./system/output.ts";

const SECONDS = { usual: 10, most: 600 };

export const command: Command = {
  help: `Usage: heirloom check shadowlife [--seconds N] -- COMMAND…

Tests a ShadowLife program in any language, as in: heirloom check shadowlife -- java -cp out ShadowLife
The command is given <tick rate> <max ticks> <world file>, and runs with your own rights, unconfined.
The exit status is 0 if it agrees with the rules, and 1 if not. Points marked ◆ fail nobody.

  --seconds N  for each run; ${SECONDS.usual} unless told otherwise. A run may print ${
    MAX_OUTPUT_BYTES / 1_000
  } KB`,

  async run(args): Promise<number> {
    const gap = args.indexOf("--");
    const flags = new Flags(gap < 0 ? args.slice(0, 1) : args.slice(0, gap), ["seconds"]);
    if (flags.words[0] !== "shadowlife") {
      throw new InputError(
        "Only ShadowLife can be checked this way, as in: heirloom check shadowlife -- java ShadowLife",
      );
    }
    flags.allowWords(1);
    if (gap < 0 || gap === args.length - 1) {
      throw new InputError(
        "Give a command after two dashes: heirloom check shadowlife -- java ShadowLife",
      );
    }
    const program = new Program(
      args.slice(gap + 1),
      flags.whole("seconds", 1, SECONDS.most) ?? SECONDS.usual,
    );
    const folder = await Deno.makeTempDir({ prefix: "heirloom-check-" });
    try {
      return await check(new ProgramChecker(program, folder)) ? 0 : 1;
    } finally {
      await Deno.remove(folder, { recursive: true });
    }
  },
};

/** Later rules build on earlier ones, so after a failure they would say nothing new. */
async function check(checker: ProgramChecker): Promise<boolean> {
  const points = pointsToCheck();
  const rules = points.filter(({ isDecision }) => !isDecision);
  for (const [at, point] of rules.entries()) {
    const mismatch = await checker.mismatchIn(point);
    if (mismatch === undefined) {
      print(`holds  ${point.words}`);
      continue;
    }
    const cause = causeBesideRules(mismatch, at === 0);
    print(`FAILS  ${cause ?? point.words}`);
    print(["", ...wordsOf(cause ? mismatch : await checker.smallest(mismatch)), ""].join("\n"));
    print(`${at} of ${rules.length} rules hold so far. Mend that one, and the rest will be tried.`);
    return false;
  }
  print("\nThe course leaves these open. They fail nobody:");
  for (const point of points.filter(({ isDecision }) => isDecision)) {
    tell(point, await checker.mismatchIn(point));
  }
  print(`\nAll ${rules.length} rules hold.`);
  return true;
}

function tell({ words }: Point, difference: Mismatch | undefined): void {
  print(`◆ ${difference ? "differs" : "agrees "}  ${words}`);
}
