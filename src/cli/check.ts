import { InputError } from "../core/input_error.ts";
import { ARGS_FILE, standInFor } from "./checking/args_file.ts";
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
  help: `Usage: heirloom check shadowlife [--seconds N] [--args-file] -- COMMAND…

Tests a ShadowLife program in any language, as in: heirloom check shadowlife -- java -cp out ShadowLife
The command is given <tick rate> <max ticks> <world file>, and runs with your own rights, unconfined.
The exit status is 0 if it agrees with the rules, and 1 if not. Points marked ◆ fail nobody.

  --args-file  for a program that reads its arguments from ${ARGS_FILE}. Your own ${ARGS_FILE} is not touched
  --seconds N  for each run; ${SECONDS.usual} unless told otherwise. A run may print ${
    MAX_OUTPUT_BYTES / 1_000
  } KB`,

  async run(args): Promise<number> {
    const gap = args.indexOf("--");
    const flags = new Flags(gap < 0 ? args.slice(0, 1) : args.slice(0, gap), ["seconds"], [
      "args-file",
    ]);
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
      const usesArgsFile = flags.has("args-file");
      if (usesArgsFile) standInFor(Deno.cwd(), folder);
      return await check(new ProgramChecker(program, folder, usesArgsFile)) ? 0 : 1;
    } finally {
      await Deno.remove(folder, { recursive: true });
    }
  },
};

async function check(checker: ProgramChecker): Promise<boolean> {
  const hindrance = await checker.getToKnow();
  if (hindrance) {
    print([`FAILS  ${hindrance.words}`, "", ...wordsOf(hindrance.mismatch)].join("\n"));
    return false;
  }
  const points = pointsToCheck();
  const rules = points.filter(({ isDecision }) => !isDecision);
  const mismatches: Mismatch[] = [];
  for (const point of rules) {
    const mismatch = await checker.mismatchIn(point);
    print(`${mismatch ? "FAILS" : "holds"}  ${point.words}`);
    if (mismatch === undefined) continue;
    // Later rules build on earlier ones, so only the first failure is shown in full.
    if (mismatches.push(mismatch) === 1) await explain(mismatch, checker);
  }
  if (mismatches.length > 0) {
    print(`\n${rules.length - mismatches.length} of ${rules.length} rules hold.`);
    if (mismatches.length > 1) {
      print("Mend the first failure first: it may be the cause of the others.");
    }
    return false;
  }
  print("\nThe course leaves these open. They fail nobody:");
  for (const point of points.filter(({ isDecision }) => isDecision)) {
    tell(point, await checker.mismatchIn(point));
  }
  print(`\nAll ${rules.length} rules hold.`);
  return true;
}

async function explain(mismatch: Mismatch, checker: ProgramChecker): Promise<void> {
  const cause = causeBesideRules(mismatch);
  const lines = wordsOf(cause ? mismatch : await checker.smallest(mismatch));
  print(["", ...cause ? [`  ${cause}`] : [], ...lines, ""].join("\n"));
}

function tell({ words }: Point, difference: Mismatch | undefined): void {
  print(`◆ ${difference ? "differs" : "agrees "}  ${words}`);
}
