import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { withCommas } from "../../../core/with_commas.ts";
import { pictureUrl, wardrobeOf } from "../../../scenes/art.ts";
import type { LawnScene } from "../../../scenes/lawn/lawn_scene.ts";
import type { LawnStatus } from "../../../worlds/lawn/status.ts";
import { ARROWS } from "../../shell/gestures.ts";
import { useKeys } from "../../shell/use_keys.ts";
import type { HudProps } from "../../world/face.ts";
import { handOf, SHOVEL } from "./hand.ts";
import { ToolButton } from "./tool_button.tsx";
import { usePointer } from "./use_pointer.ts";
import { WaveBar, WaveWarning } from "./wave_bar.tsx";
import { placeName } from "./words.ts";

const SUN_PICTURE = pictureUrl("Sun");
const PLANT_KEYS = [..."123456789"];
const SHOVEL_KEY = "0";

/** The sun, the seed packets, the shovel and the waves: all that it takes to play. */
export function Hud({ playback, scene }: HudProps<LawnStatus>): JSX.Element {
  const hand = handOf(playback);
  const panel = useRef<HTMLDivElement>(null);
  usePointer(hand, scene as LawnScene);
  useKeys({
    ...Object.fromEntries([...PLANT_KEYS, SHOVEL_KEY].map((key) => [key, () => {
      const button = panel.current?.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`);
      button?.focus();
      button?.click();
    }])),
    c: () => hand.collect(),
    Escape: hand.tool === undefined ? undefined : () => hand.cancel(),
  });
  const steer = (event: KeyboardEvent): void => {
    const isAtTool = (event.target as HTMLElement).ariaPressed === "true";
    if (hand.tool !== undefined && event.key in ARROWS) hand.shift(ARROWS[event.key]);
    else if (isAtTool && event.key === "Enter") void hand.use();
    else return;
    event.preventDefault();
  };
  const status = playback.frame?.status;
  const wardrobe = useMemo(() => wardrobeOf(playback), [playback.opening]);
  const shared = { hand, wardrobe, disabled: playback.isFinished };
  return (
    <div class="lawn-hud" ref={panel} onKeyDown={steer}>
      <p class="lawn-sun">
        <img src={SUN_PICTURE} alt="Sun:" />
        <span>{status && withCommas(status.sun)}</span>
      </p>
      <div class="lawn-tools" role="group" aria-label="Plants and shovel">
        {status?.packets.map((packet, index) => (
          <ToolButton
            key={packet.kind}
            tool={packet.kind}
            shortcut={PLANT_KEYS[index]}
            packet={packet}
            sun={status.sun}
            {...shared}
          />
        ))}
        <ToolButton tool={SHOVEL} shortcut={SHOVEL_KEY} {...shared} />
      </div>
      {status?.waves && <WaveBar waves={status.waves} />}
      <div class="lawn-news" role="status">
        {hand.refusal && <p class="warning">{hand.refusal}</p>}
        {status?.waves && !playback.isFinished && <WaveWarning waves={status.waves} />}
        {hand.tool && hand.cell && <p class="unseen">{placeName(hand.cell)}</p>}
      </div>
    </div>
  );
}
