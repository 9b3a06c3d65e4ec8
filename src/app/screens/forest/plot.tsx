import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import { CENSUS_KINDS } from "../../../formats/census_table.ts";
import { themeSlot } from "../../storage/theme.ts";
import { LINE_STYLES } from "./legend.tsx";
import type { PlotProps } from "./lazy_plot.tsx";

const FONT = "700 13px Nunito, sans-serif";
const LINE_WIDTH = 2.5;
/** Added to a colour's six digits, it makes a band see-through. */
const BAND_OPACITY = "30";
const FEWEST_TURNS = 10;
const WHOLE_STEPS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7].flatMap((n) => [n, 2 * n, 5 * n]);
const AXIS_ROOM = { turns: 26, creatures: 44 };

/** Draws populations over turns, with a band round each line if there is a spread. */
export function Plot({ turns, lines, bands, label }: PlotProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const chart = useRef<uPlot>(null);
  const theme = themeSlot.value;
  const columns = [turns, ...lines, ...bands?.flat() ?? []] as uPlot.AlignedData;
  useLayoutEffect(() => {
    const element = host.current!;
    const plot = chart.current = new uPlot(options(element, bands !== undefined), columns, element);
    const sizes = new ResizeObserver(() => plot.setSize(sizeOf(element)));
    sizes.observe(element);
    return () => {
      sizes.disconnect();
      plot.destroy();
    };
  }, [theme]);
  useLayoutEffect(() => chart.current?.setData(columns));
  return <div class="forest-plot" ref={host} role="img" aria-label={label} />;
}

function sizeOf(element: HTMLElement): { width: number; height: number } {
  return { width: element.clientWidth, height: element.clientHeight };
}

function options(element: HTMLElement, hasBands: boolean): uPlot.Options {
  const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 2 });
  const axis = (size: number): uPlot.Axis => ({
    size,
    font: FONT,
    incrs: WHOLE_STEPS,
    stroke: () => getComputedStyle(element).color,
    grid: { stroke: () => getComputedStyle(element).borderColor, width: 1 },
    ticks: { show: false },
    values: (_plot, splits) => splits.map(compact.format),
  });
  const styles = CENSUS_KINDS.map((kind) => LINE_STYLES[kind]);
  const banded = hasBands ? styles : [];
  const edge = { width: 1, stroke: "transparent", points: { show: false } };
  const firstEdge = 1 + styles.length;
  return {
    ...sizeOf(element),
    padding: [8, 14, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: (_plot, _min, max) => [0, Math.max(max, FEWEST_TURNS)] },
      y: { range: (_plot, _min, max) => [0, max + 1] },
    },
    axes: [axis(AXIS_ROOM.turns), { ...axis(AXIS_ROOM.creatures), space: 24 }],
    series: [
      {},
      ...styles.map(({ colour, dash }) => ({
        ...edge,
        width: LINE_WIDTH,
        stroke: colour,
        dash: dash.map((length) => length * devicePixelRatio),
      })),
      ...banded.flatMap(() => [{ ...edge }, { ...edge }]),
    ],
    bands: banded.map(({ colour }, index) => ({
      series: [firstEdge + 2 * index + 1, firstEdge + 2 * index],
      fill: colour + BAND_OPACITY,
    })),
  };
}
