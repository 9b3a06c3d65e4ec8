import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { withCommas } from "../../../core/with_commas.ts";
import { CENSUS_HEADER, CENSUS_KINDS, countsIn } from "../../../formats/census_table.ts";
import type { Playback } from "../../../runs/playback.ts";
import type { ForestStatus } from "../../../worlds/forest/mod.ts";
import { download } from "../../shell/files.ts";
import { Icon } from "../../shell/icon.tsx";
import { complain } from "../../shell/notices.tsx";
import { type CensusRow, everyTurn } from "./every_turn.ts";
import { LazyPlot } from "./lazy_plot.tsx";
import { Legend } from "./legend.tsx";
import { ManySeeds } from "./many_seeds.tsx";
import type { Setup } from "./setup.ts";

/** Past this many points, every other one is dropped. */
const MAX_POINTS = 20_000;

interface PopulationProps {
  readonly playback: Playback<ForestStatus>;
  /** The setup with all that has been painted so far. */
  readonly currentSetup: () => Setup;
}

/** The populations of the run on show, as it goes. */
export function Population({ playback, currentSetup }: PopulationProps): JSX.Element {
  const seen = useCensusLog(playback);
  const [isSurveying, setSurveying] = useState(false);
  const points = [...seen.values()].filter(([turn]) => turn <= playback.tick)
    .sort(([a], [b]) => a - b);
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
        <CsvButton playback={playback} seen={seen} />
      </div>
      {isSurveying && <ManySeeds setup={currentSetup()} onClose={() => setSurveying(false)} />}
    </section>
  );
}

/** The census of each turn that has been on show, by turn. */
function useCensusLog(playback: Playback<ForestStatus>): ReadonlyMap<number, CensusRow> {
  const seen = useMemo(() => new Map<number, CensusRow>(), [playback]);
  useLayoutEffect(() =>
    playback.onReport(({ frame: { tick, status }, historyChange }) => {
      // Painting in the past makes a new future.
      if (historyChange) { for (const turn of seen.keys()) if (turn > tick) seen.delete(turn); }
      seen.set(tick, [tick, ...countsIn(status.census)]);
      if (seen.size <= MAX_POINTS) return;
      [...seen.keys()].forEach((turn, index) => index % 2 === 1 && seen.delete(turn));
    }), [playback]);
  return seen;
}

/** Downloads the census of every turn. While it counts, a second press stops it. */
function CsvButton(
  { playback, seen }: { playback: Playback; seen: ReadonlyMap<number, CensusRow> },
): JSX.Element {
  const [progress, setProgress] = useState<string>();
  const job = useRef<AbortController>(undefined);
  const stop = (): void => {
    job.current?.abort();
    setProgress(undefined);
  };
  useLayoutEffect(() => stop, [playback]);
  const exportCsv = async (): Promise<void> => {
    const { signal } = job.current = new AbortController();
    const { tick } = playback;
    const lines = [CENSUS_HEADER];
    for await (const row of everyTurn(playback, seen)) {
      if (signal.aborted) return;
      lines.push(row.join(","));
      setProgress(`Turn ${row[0]} of ${tick}`);
    }
    download(`forest-${playback.spec.seed}.csv`, `${lines.join("\n")}\n`, "text/csv");
    stop();
  };
  const fail = (error: Error): void => {
    stop();
    complain(error);
  };
  return (
    <button type="button" onClick={() => progress ? stop() : exportCsv().catch(fail)}>
      <Icon name={progress ? "close" : "download"} />
      {progress ?? "CSV"}
    </button>
  );
}
