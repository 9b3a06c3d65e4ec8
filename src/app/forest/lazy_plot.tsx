import type { JSX } from "preact";
import { useLoaded } from "../shell/use_loaded.ts";

export interface PlotProps {
  readonly turns: number[];
  /** One for each kind, in the order of a census. */
  readonly lines: readonly number[][];
  /** The lower and upper edge of the band round each line. */
  readonly bands?: readonly (readonly [number[], number[]])[];
  readonly label: string;
}

/** The plot, once its library has come. The forest need not wait for that. */
export function LazyPlot(props: PlotProps): JSX.Element {
  const loaded = useLoaded(() => import("./plot.tsx"), "plot");
  return loaded ? <loaded.Plot {...props} /> : <div class="forest-plot" />;
}
