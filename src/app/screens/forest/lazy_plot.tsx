import type { JSX } from "preact";
import { useLoaded } from "../../shell/use_loaded.ts";

export interface PlotProps {
  readonly turns: number[];
  /** One for each kind, in the order of a census. */
  readonly lines: readonly number[][];
  /** The lower and upper edge of the band round each line. */
  readonly bands?: readonly (readonly [number[], number[]])[];
  readonly label: string;
}

/** The plot. Its library is loaded only when there is a line to draw, so that a forest opens sooner. */
export function LazyPlot(props: PlotProps): JSX.Element {
  const hasLine = props.turns.length > 1;
  const loaded = useLoaded(() => hasLine ? import("./plot.tsx") : undefined, hasLine);
  if (loaded) return <loaded.Plot {...props} />;
  return (
    <p class="forest-plot waiting">
      {!hasLine && "Play or step, and the populations are plotted here."}
    </p>
  );
}
