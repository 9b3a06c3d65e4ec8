import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { withCommas } from "../../../core/with_commas.ts";
import { pictureUrl, type Wardrobe } from "../../../scenes/art.ts";
import { TICKS_PER_SECOND } from "../../../worlds/lawn/measures.ts";
import type { PacketStatus } from "../../../worlds/lawn/status.ts";
import type { Hand } from "./hand.ts";

interface ToolButtonProps {
  readonly hand: Hand;
  readonly tool: string;
  readonly shortcut: string | undefined;
  readonly wardrobe: Wardrobe;
  readonly disabled: boolean;
  /** Left out for the shovel, which is free. */
  readonly packet?: PacketStatus;
  readonly sun?: number;
}

/** A seed packet or the shovel. It shows the cost, the recharge and any lack of sun. */
export function ToolButton(props: ToolButtonProps): JSX.Element {
  const { hand, tool, shortcut, wardrobe, disabled, packet, sun = 0 } = props;
  const picture = useMemo(() => pictureUrl(tool, wardrobe), [tool, wardrobe]);
  const { cost = 0, wait = 0, recharge = 0 } = packet ?? {};
  const isTooDear = cost > sun;
  const label = [
    packet ? `${tool}, ${cost} sun` : "Shovel",
    ...(isTooDear ? ["not enough sun"] : []),
    ...(wait > 0 ? ["recharging"] : []),
  ].join(", ");
  const choose = (event: MouseEvent): void => {
    hand.choose(tool);
    // A click with no pointer behind it came from the keyboard, which needs a cell to start from.
    if (event.detail === 0) hand.shift({ x: 0, y: 0 });
  };
  return (
    <button
      type="button"
      class={`lawn-tool ${isTooDear ? "too-dear" : ""}`}
      aria-label={label}
      aria-pressed={hand.tool === tool}
      aria-keyshortcuts={shortcut}
      title={label}
      disabled={disabled}
      onClick={choose}
      onContextMenu={(event) => {
        event.preventDefault();
        hand.cancel();
      }}
    >
      <span class="lawn-tool-picture">
        <img src={picture} alt="" draggable={false} />
        {wait > 0 && (
          <span
            class="lawn-recharge"
            data-seconds={Math.ceil(wait / TICKS_PER_SECOND)}
            style={{ "--left": wait / recharge }}
          />
        )}
      </span>
      <span class="lawn-tool-name">{packet ? tool : "Shovel"}</span>{" "}
      {packet && <span class="lawn-cost">{withCommas(cost)}</span>}
    </button>
  );
}
