import { eastAsianWidth } from "get-east-asian-width";

/** Such as the accent of a letter, or what joins two emoji. */
const TAKES_NO_ROOM = /[\p{Mn}\p{Me}\p{Cf}\p{Cc}]/gu;

interface Column {
  readonly heading: string;
  /** One for each row. A row that has no such value has an empty cell. */
  readonly cells: readonly string[];
}

/** What Deno's `console.table` prints. `show` gives the text of one cell. */
export function tableOf(
  data: object,
  wanted: readonly string[] | undefined,
  show: (value: unknown) => string,
): string {
  const isIterated = data instanceof Map || data instanceof Set || ArrayBuffer.isView(data);
  const rows = Object.entries<unknown>(
    data instanceof Map
      ? [...data].map(([Key, Values]) => ({ Key, Values }))
      : data instanceof Set
      ? [...data]
      : { ...data },
  );
  const values = rows.map(([, value]) => value);
  const fields = values.map((it): Record<string, unknown> => isObject(it) ? { ...it } : {});
  const headings = Object.keys(
    Object.fromEntries((wanted ?? fields.flatMap(Object.keys)).map((name) => [name, true])),
  );
  const columns: Column[] = [
    { heading: isIterated ? "(iter idx)" : "(idx)", cells: rows.map(([index]) => index) },
    ...headings.map((heading) => ({
      heading,
      cells: fields.map((own) => Object.hasOwn(own, heading) ? show(own[heading]) : ""),
    })),
  ];
  if (wanted === undefined && !values.every(isObject)) {
    columns.push({ heading: "Values", cells: values.map((it) => isObject(it) ? "" : show(it)) });
  }
  return drawn(columns);
}

function drawn(columns: readonly Column[]): string {
  const padded = columns.map(paddedTextsOf);
  const [headings, ...rows] = padded[0].map((_, row) =>
    `│ ${padded.map((texts) => texts[row]).join(" │ ")} │`
  );
  const rule = (left: string, middle: string, right: string): string =>
    `${left}─${padded.map(([text]) => "─".repeat(widthOf(text))).join(`─${middle}─`)}─${right}`;
  return [rule("┌", "┬", "┐"), headings, rule("├", "┼", "┤"), ...rows, rule("└", "┴", "┘")]
    .join("\n");
}

/** The heading and then the cells, all of one width. A column of whole numbers is set to the right. */
function paddedTextsOf({ heading, cells }: Column): string[] {
  const width = cells.reduce((most, cell) => Math.max(most, widthOf(cell)), widthOf(heading));
  const isToTheRight = cells.every((cell) => Number.isInteger(Number(cell)));
  const gapBeside = (text: string): string => " ".repeat(width - widthOf(text));
  return [
    heading + gapBeside(heading),
    ...cells.map((cell) => isToTheRight ? gapBeside(cell) + cell : cell + gapBeside(cell)),
  ];
}

function widthOf(text: string): number {
  return [...text.normalize().replace(TAKES_NO_ROOM, "")]
    .reduce((width, letter) => width + eastAsianWidth(letter.codePointAt(0)!), 0);
}

function isObject(value: unknown): value is object {
  return Object(value) === value;
}
