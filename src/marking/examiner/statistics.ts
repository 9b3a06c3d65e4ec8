import { withCommas } from "../../core/with_commas.ts";
import { type Violation, violationUnless } from "./rule.ts";

/**
 * By Chernoff's bound, a fair count is this surprising less than twice in e¹⁶ times. An assignment
 * makes under 100 such tests, so a right answer fails one less than once in 40,000 seeds.
 */
const MAX_SURPRISE = 16;
const PERCENT = 100;

/** Whether so many hits in so many tries could come of that chance. */
export function fitsChance(hits: number, tries: number, chance: number): boolean {
  const gap = (seen: number, wanted: number): number =>
    seen === 0 ? 0 : seen * Math.log(seen / wanted);
  const share = hits / tries;
  return tries > 0 && tries * (gap(share, chance) + gap(1 - share, 1 - chance)) < MAX_SURPRISE;
}

/** `what` is a phrase such as "A Red kept its heading". */
export function violationInChance(
  what: string,
  outcomes: readonly boolean[],
  chance: number,
): Violation | undefined {
  const [hits, tries] = [outcomes.filter(Boolean).length, outcomes.length];
  const percent = (share: number): string => `${Math.round(share * PERCENT)}%`;
  return violationUnless(
    fitsChance(hits, tries, chance),
    tries === 0
      ? "This never happened, so make the earlier checks pass first."
      : `${what} ${withCommas(hits)} times in ${withCommas(tries)}, which is ${
        percent(hits / tries)
      }. The rule gives ${percent(chance)}.`,
  );
}
