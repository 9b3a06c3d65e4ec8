import type { JSX } from "preact";
import { pictureUrl } from "../../../scenes/art.ts";

/** A picture, a name and what it does. */
const RULES: readonly (readonly [string, string, string])[] = [
  [
    "Gatherer",
    "Gatherer",
    "Starts by heading left. Turns round after picking a fruit, and at every pile.",
  ],
  ["Thief", "Thief", "Starts by heading up. Turns left when it meets a gatherer."],
  ["Tree", "Tree", "Has 3 fruit, for walkers that carry none. A golden tree never runs out."],
  ["Stockpile", "Stockpile", "A thief takes a fruit if it can, and turns right if it has one."],
  ["Hoard", "Hoard", "A thief with a fruit puts it down and turns right."],
  ["Pad", "Pad", "The thief will take from the next hoard, or turn right if that is empty."],
  ["SignRight", "Sign", "Turns a walker, before a tree or pile on the same tile does."],
  ["Pool", "Pool", "Splits a walker in two, one to each side."],
  ["Fence", "Fence", "Stops a walker. The run ends when all walkers have stopped."],
];

export function RuleGuide({ isOpen }: { isOpen: boolean }): JSX.Element {
  return (
    <details class="card" open={isOpen}>
      <summary>What each actor does</summary>
      <ul class="life-guide">
        {RULES.map(([picture, name, rule]) => (
          <li key={name}>
            <img src={pictureUrl(picture)} alt="" />
            <p>
              <strong>{name}.</strong> {rule}
            </p>
          </li>
        ))}
      </ul>
    </details>
  );
}
