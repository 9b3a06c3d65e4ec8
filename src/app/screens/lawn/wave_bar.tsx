import type { JSX } from "preact";
import { pictureUrl } from "../../../scenes/art.ts";
import type { WavesStatus } from "../../../worlds/lawn/status.ts";
import { waveName } from "./words.ts";

const FLAG = pictureUrl("flag");
const WALKER = pictureUrl("Shambler");
const WARNINGS = {
  big: "A big wave is coming!",
  last: "Here comes the last wave!",
  boss: "The Groundskeeper is coming!",
};

/** How far the level has got, with a flag for each big wave. Endless: how near the next wave is. */
export function WaveBar({ waves }: { waves: WavesStatus }): JSX.Element {
  const { total, progress, bigOnes } = waves;
  const share = total === undefined ? progress % 1 : progress / total;
  return (
    <div class="lawn-waves">
      <b>{waveName(waves)}</b>
      <div
        class="lawn-track"
        role="progressbar"
        aria-label="Waves"
        aria-valuenow={Math.round(share * 100)}
        style={{ "--at": share.toFixed(3) }}
      >
        {bigOnes.map((wave) => (
          <img key={wave} src={FLAG} alt="" style={{ "--at": wave / (total ?? wave) }} />
        ))}
        <img class="lawn-walker" src={WALKER} alt="" />
      </div>
    </div>
  );
}

export function WaveWarning({ waves: { warning } }: { waves: WavesStatus }): JSX.Element | null {
  return warning ? <p class="lawn-warning">{WARNINGS[warning]}</p> : null;
}
