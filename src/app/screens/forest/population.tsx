import { untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { withCommas } from "../../../core/with_commas.ts";
import { CENSUS_HEADER, CENSUS_KINDS, countsIn } from "../../../formats/census_table.ts";
import type { Playback } from "../../../runs/playback.ts";
import type { ForestStatus } from "../../../worlds/forest/mod.ts";
import { download } from "../../shell/files.ts";
import { Icon } from "../../shell/icon.tsx";
import { complain } from "../../shell/notices.tsx";
import { openPlayback } from "../../world/use_playback.ts";
import { CensusLog } from "./census_log.ts";
import { LazyPlot } from "./lazy_plot.tsx";
import { Legend } from "./legend.tsx";
import { ManySeeds } from "./many_seeds.tsx";
import type { Setup } from "./setup.ts";

interface PopulationProps {
  readonly playback: Playback<ForestStatus>;
  /** The setup with all that has been painted so far. */
  readonly currentSetup: () => Setup;
}

/** The populations of the run on show, as it goes. */
export function Population({ playback, currentSetup }: PopulationProps): JSX.Element {
  const log = useMemo(
    () => untracked(() => new CensusLog(playback, (spec) => openPlayback(spec, 1))),
    [playback],
  );
  useLayoutEffect(() => () => log.close(), [log]);
  const [isSurveying, setSurveying] = useState(false);
  const points = log.rows;
  const isCounting = !playback.isPlaying && points.length <= playback.tick;
  const counts = countsIn(playback.frame?.status.census ?? {});
  return (
    <section class="card stack" aria-label="Population">
      <h1>The Magic Forest</h1>
      <LazyPlot
        turns={points.map(([turn]) => turn)}
        lines={CENSUS_KINDS.map((_, kind) => points.map((point) => point[kind + 1]))}
        label="Creatures of each kind, turn by turn. The CSV button gives the figures."
      />
      <Legend figures={counts.map(withCommas)} />
      <div class="row">
        <button type="button" onClick={() => setSurveying(true)}>
          <Icon name="chart" />Many seeds
        </button>
        <CsvButton {...{ playback, log }} counted={points.length} />
        {isCounting && points.length > 0 && <span class="faint">Counting…</span>}
      </div>
      {isSurveying && <ManySeeds setup={currentSetup()} onClose={() => setSurveying(false)} />}
    </section>
  );
}

/** Downloads the census of every turn. While it counts, a second press stops it. */
function CsvButton(
  { playback, log, counted }: { playback: Playback; log: CensusLog; counted: number },
): JSX.Element {
  const [isWaiting, setIsWaiting] = useState(false);
  useLayoutEffect(() => {
    if (!isWaiting) return;
    let isWanted = true;
    playback.pause();
    log.allRows().then((rows) => {
      if (!isWanted) return;
      const lines = [CENSUS_HEADER, ...rows.map((row) => row.join(","))];
      download(`forest-${playback.spec.seed}.csv`, `${lines.join("\n")}\n`, "text/csv");
    }, complain).finally(() => isWanted && setIsWaiting(false));
    return () => void (isWanted = false);
  }, [isWaiting, log]);
  return (
    <button type="button" onClick={() => setIsWaiting(!isWaiting)}>
      <Icon name={isWaiting ? "close" : "download"} />
      {isWaiting ? `Turn ${counted - 1} of ${playback.tick}` : "CSV"}
    </button>
  );
}
