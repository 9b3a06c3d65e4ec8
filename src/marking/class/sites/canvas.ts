import type { Label } from "./site.ts";

const ANONYMOUS =
  /^(?<late>LATE_)?(?<id>anon_[a-z\d]+)_(?:(?<upload>\d+)_|(?=(?:text|link)\.html$))/i;
const NAME = String.raw`^(?<student>.*?)_(?<late>LATE_)?`;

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
/** Each place in a name where a label could end. */
const TWO_NUMBERS = /_(?=(?<id>[1-9]\d*)_(?<upload>[1-9]\d{2,})_)/g;
/** The uploads of one assignment have numbers that are within this factor of each other. */
const MAX_UPLOAD_RATIO = 4;

/**
 * The label of each name in a download. Numbers in a group's name or in a student's own file name
 * can give a name several readings. The names that have only one show what uploads' numbers are like.
 */
export function canvasLabels(names: readonly string[]): (Label | undefined)[] {
  const readings = names.map(readingsOf);
  const known = readings.filter((own) => own.every(({ length }) => length === own[0].length))
    .flatMap((own) => own[0]?.upload || []);
  const [least, most] = [Math.min(...known), Math.max(...known)];
  const fits = ({ upload }: Label): boolean =>
    !upload || upload >= least / MAX_UPLOAD_RATIO && upload <= most * MAX_UPLOAD_RATIO;
  return readings.map((own) => {
    const fitting = own.filter(fits);
    // If one reading's name holds a whole label, the rest of that name is the student's own words.
    const inner = fitting.find(({ length }) => length <= fitting[0].student.length + 1);
    return inner ?? fitting[0] ?? own[0];
  });
}

/** The likeliest reading comes first. */
function readingsOf(name: string): Label[] {
  const likeliest = LABELS.map((label) => label.exec(name)).find(Boolean);
  if (!likeliest) return [];
  const others = [...name.matchAll(TWO_NUMBERS)].map(({ groups }) =>
    new RegExp(`${NAME}(?<id>${groups!.id})_(?<upload>${groups!.upload})_`, "is").exec(name)!
  );
  return [likeliest, ...others].map(labelFrom);
}

function labelFrom({ groups, input: name, 0: { length } }: RegExpExecArray): Label {
  const { id, student, late, upload } = groups!;
  return {
    ...{ site: "Canvas", student: student || id, id, length },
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
