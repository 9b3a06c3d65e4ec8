import type { JSX } from "preact";
import { Icon } from "../shell/icon.tsx";
import { store } from "./browser_store.ts";
import { exportWork } from "./export_work.ts";
import { riskTo } from "./risk.ts";

/** Says so while the only copy of some work is at risk, with the way to make another. */
export function RiskNote(): JSX.Element | null {
  const risk = riskTo(store);
  return risk === undefined ? null : (
    <p class="row caution risk-note">
      <span class="grow">{risk}</span>
      <button type="button" onClick={exportWork}>
        <Icon name="download" />Save a copy
      </button>
    </p>
  );
}
