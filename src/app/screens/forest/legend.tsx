import type { JSX } from "preact";
import { CENSUS_KINDS } from "../../../formats/census_table.ts";

/** Each colour stands out on light and dark, and each line has a pattern of its own. */
export const LINE_STYLES: Readonly<Record<string, { colour: string; dash: number[] }>> = {
  Red: { colour: "#e0484a", dash: [] },
  Yellow: { colour: "#b98600", dash: [9, 4] },
  Green: { colour: "#2a9a58", dash: [3, 3] },
  Blue: { colour: "#4682ec", dash: [10, 3, 3, 3] },
};

/** Says which line is which, with a figure for each kind. */
export function Legend({ figures }: { figures: readonly string[] }): JSX.Element {
  return (
    <ul class="forest-legend">
      {CENSUS_KINDS.map((kind, index) => (
        <li key={kind}>
          <svg viewBox="0 0 30 6" aria-hidden="true">
            <path
              d="M0 3h30"
              stroke={LINE_STYLES[kind].colour}
              stroke-width="3"
              stroke-dasharray={LINE_STYLES[kind].dash.join(" ")}
            />
          </svg>
          {kind} <strong>{figures[index]}</strong>
        </li>
      ))}
    </ul>
  );
}
