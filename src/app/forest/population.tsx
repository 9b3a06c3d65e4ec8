import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { withCommas } from "../../core/with_commas.ts";
import { CENSUS_HEADER, CENSUS_KINDS, countsIn } from "../../formats/census_table.ts";
import type { Player } from "../../runs/player.ts";
import type { ForestStatus } from "../../worlds/forest/mod.ts";
import { download } from "../shell/files.ts";
import { Icon } from "../shell/icon.tsx";
import { useChanges } from "../shell/signal.ts";
import { LazyPlot } from "./lazy_plot.tsx";
import { Legend } from "./legend.tsx";
import { ManySeeds } from "./many_seeds.tsx";
import type { Setup } from "./setup.ts";
import { canSurvey, survey } from "./survey.ts";

/** Past this many points, every other one is dropped. */
const MAX_POINTS = 20_000;

/** A turn, then the count of each kind. */
type Point = readonly number[];

interface PopulationProps {
  readonly player: Player<ForestStatus>;
  /** The setup with all that has been painted so far. */
  readonly currentSetup: () => Setup;
}

/** The populations of the run on show, as it goes. */
export function Population({ player, currentSetup }: PopulationProps): JSX.Element {
  const seen = useCensusLog(player);
  const [isSurveying, setSurveying] = useState(false);
  const points = [...seen.values()].filter(([turn]) => turn <= player.tick)
    .sort(([a], [b]) => a - b);
  const counts = countsIn(player.frame?.status.census ?? {});
  const exportCsv = async (): Promise<void> => {
    const lines = [CENSUS_HEADER, ...await everyTurn(points, player, currentSetup()), ""];
    download(`forest-${player.spec.seed}.csv`, lines.join("\n"), "text/csv");
  };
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
        <button type="button" onClick={exportCsv}>
          <Icon name="download" />CSV
        </button>
      </div>
      {isSurveying && <ManySeeds setup={currentSetup()} onClose={() => setSurveying(false)} />}
    </section>
  );
}

/** The census of each turn that has been on show, by turn. */
function useCensusLog(player: Player<ForestStatus>): ReadonlyMap<number, Point> {
  const seen = useMemo(() => new Map<number, Point>(), [player]);
  useChanges(player);
  useLayoutEffect(() =>
    player.onReport(({ frame: { tick, status }, horizon, history }) => {
      // Painting in the past makes a new future.
      if (history) { for (const turn of seen.keys()) if (turn > horizon) seen.delete(turn); }
      seen.set(tick, [tick, ...countsIn(status.census)]);
      if (seen.size <= MAX_POINTS) return;
      [...seen.keys()].forEach((turn, index) => index % 2 === 1 && seen.delete(turn));
    }), [player]);
  return seen;
}

/** A fast run shows only some of its turns. Where it can, this plays it again to fill the gaps. */
async function everyTurn(seen: Point[], player: Player, setup: Setup): Promise<Point[]> {
  const hasCalls = player.history.some(({ command }) => command.type === "call");
  if (seen.length > player.tick || hasCalls || !canSurvey(setup)) return seen;
  const [{ turns }] = await Array.fromAsync(survey(setup, 1, player.tick));
  return turns.map((counts, turn) => [turn, ...counts]);
}
