import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Dialog } from "../../shell/dialog.tsx";
import { download } from "../../shell/files.ts";
import { Icon } from "../../shell/icon.tsx";
import { LazyPlot } from "./lazy_plot.tsx";
import { Legend } from "./legend.tsx";
import { NumberField } from "./number_field.tsx";
import type { Dial, Setup } from "./setup.ts";
import {
  MAX_SURVEY_SEEDS,
  MAX_SURVEY_TURNS,
  spreadsOf,
  survey,
  surveyCsv,
  type Tally,
} from "./survey.ts";

const SEEDS: Dial = { key: "seeds", label: "Seeds", usual: 30, least: 1, most: MAX_SURVEY_SEEDS };
const TURNS: Dial = { key: "turns", label: "Turns", usual: 100, least: 1, most: MAX_SURVEY_TURNS };

/** The same forest under many seeds: the mean of each kind, and the band that holds every run. */
export function ManySeeds({ setup, onClose }: { setup: Setup; onClose: () => void }): JSX.Element {
  const plan = (seeds: number, turns: number): Plan => ({
    seeds,
    turns,
    stop: new AbortController(),
  });
  const [planned, setPlanned] = useState(() => plan(SEEDS.usual, TURNS.usual));
  const { tallies, isRunning, mistake } = useSurvey(setup, planned);
  const start = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    setPlanned(plan(Number(form.get(SEEDS.key)), Number(form.get(TURNS.key))));
  };
  return (
    <Dialog title="Many seeds" onClose={onClose}>
      <form class="row" onSubmit={start}>
        {[SEEDS, TURNS].map((dial) => (
          <NumberField
            key={dial.key}
            dial={dial}
            value={dial.usual}
          />
        ))}
        <button type="submit" class="primary">
          <Icon name="play" />Run
        </button>
        <button type="button" disabled={!isRunning} onClick={() => planned.stop.abort()}>
          Stop
        </button>
        <button
          type="button"
          disabled={tallies.length === 0}
          onClick={() => download("forest-seeds.csv", surveyCsv(tallies), "text/csv")}
        >
          <Icon name="download" />CSV
        </button>
        <span role="status" aria-busy={isRunning}>
          {tallies.length} of {planned.seeds} runs done
        </span>
      </form>
      {mistake && <p class="warning" role="alert">{mistake}</p>}
      {tallies.length > 0 && <SeedSummary tallies={tallies} />}
    </Dialog>
  );
}

interface Plan {
  readonly seeds: number;
  readonly turns: number;
  readonly stop: AbortController;
}

interface Progress {
  readonly tallies: readonly Tally[];
  readonly isRunning: boolean;
  readonly mistake?: string;
}

function useSurvey(setup: Setup, plan: Plan): Progress {
  const [progress, setProgress] = useState<Progress>({ tallies: [], isRunning: true });
  useEffect(() => {
    let isCurrent = true;
    let tallies: Tally[] = [];
    const show = (isRunning: boolean, mistake?: string): void => {
      if (isCurrent) setProgress({ tallies, isRunning, mistake });
    };
    const run = async (): Promise<void> => {
      show(true);
      for await (const tally of survey(setup, plan.seeds, plan.turns, plan.stop.signal)) {
        tallies = [...tallies, tally];
        show(true);
      }
    };
    run().then(() => show(false), (error: Error) => show(false, error.message));
    return () => {
      isCurrent = false;
      plan.stop.abort();
    };
  }, [plan]);
  return progress;
}

function SeedSummary({ tallies }: { tallies: readonly Tally[] }): JSX.Element {
  const spreads = useMemo(() => spreadsOf(tallies), [tallies]);
  const last = tallies[0].turns.length - 1;
  return (
    <>
      <LazyPlot
        turns={[...tallies[0].turns.keys()]}
        lines={spreads.map(({ mean }) => mean)}
        bands={spreads.map(({ least, most }) => [least, most])}
        label="The mean and the range of each kind, turn by turn. The CSV button gives the figures."
      />
      <Legend
        figures={spreads.map(({ mean, least, most }) =>
          `${mean[last].toFixed(1)} (${least[last]} to ${most[last]})`
        )}
      />
      <p class="faint">
        Creatures by turn. A line is the mean, and its band reaches from the lowest run to the
        highest. The figures are for turn {last}.
      </p>
    </>
  );
}
