import type { Label } from "./site.ts";

const ANONYMOUS =
  /^(?<late>LATE_)?(?<id>anon_[a-z\d]+)_(?:(?<upload>\d+)_|(?=(?:text|link)\.html$))/i;
const NAME = String.raw`^(?<student>.+?)_(?<late>LATE_)?`;

/**
 * `leeann_LATE_2001_77001_lazy.ts` has the student's number, and then the upload's. A group's name
 * can end in a number too, as in `team_1`, so long numbers are looked for first. No month or day is
 * long enough to pass for an upload's number.
 */
const LABELS = [
  ANONYMOUS,
  new RegExp(String.raw`${NAME}(?<id>[1-9]\d{2,})_(?<upload>[1-9]\d{4,})_`, "i"),
  new RegExp(String.raw`${NAME}(?<id>[1-9]\d*)_(?=(?:text|link)\.html$)`, "i"),
  new RegExp(String.raw`${NAME}(?<id>[1-9]\d*)_(?<upload>[1-9]\d{4,})_`, "i"),
  new RegExp(String.raw`${NAME}(?<id>[1-9]\d*)_(?<upload>[1-9]\d{2,})_`, "i"),
];

export function canvasLabel(name: string): Label | undefined {
  const match = LABELS.map((label) => label.exec(name)).find(Boolean);
  if (!match) return undefined;
  const { id, student = id, late, upload } = match.groups!;
  const { length } = match[0];
  return {
    ...{ site: "Canvas", student, id, length },
    isLate: late !== undefined,
    upload: Number(upload ?? 0),
    isTyped: upload === undefined && name.slice(length) === "text.html",
  };
}

/** Canvas gives a number one name, and each upload its own number. Dates in names do neither. */
export function couldBeCanvas(labels: readonly Label[]): boolean {
  const uploads = labels.map(({ upload }) => upload).filter(Boolean);
  return new Set(uploads).size === uploads.length &&
    [...Map.groupBy(labels, ({ id }) => id).values()]
      .every((own) => own.every(({ student }) => student === own[0].student));
}
