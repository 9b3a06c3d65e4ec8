import { strToU8, type Zippable, zipSync } from "fflate";
import type { Corrections } from "../../src/marking/class/corrections.ts";
import { type Delivery, gatherClass, submissionsOf } from "../../src/marking/class/gather.ts";
import type { Submission } from "../../src/marking/class/submission.ts";
import type { Gathering } from "../../src/marking/class/task_names.ts";

export const RIGHT = "class LazyRed extends Red {\n  protected override move(): void {}\n}\n";
export const WRONG = "class LazyRed extends Red {}\n";

export type Files = Record<string, string | Uint8Array>;

const bytesOf = (content: string | Uint8Array) =>
  typeof content === "string" ? strToU8(content) : content;

/** Each file is a minute newer than the one before it, unless `minutes` says otherwise. */
export function zipOf(files: Files, minutes: number[] = []): Uint8Array {
  const entries = Object.entries(files).map(([name, content], at) => [
    name,
    [bytesOf(content), { mtime: new Date(2026, 0, 1, 9, minutes[at] ?? at) }],
  ]);
  return zipSync(Object.fromEntries(entries) as Zippable);
}

export function deliveryOf(files: Files, folder?: string): Delivery {
  return {
    folder,
    files: Object.entries(files).map(([path, content]) => ({
      path,
      size: content.length,
      read: () => bytesOf(content),
    })),
  };
}

export async function classIn(
  deliveries: Delivery[],
  gathering: Partial<Gathering> = {},
  corrections?: Corrections,
) {
  const gathered = await gatherClass(deliveries, {
    ids: ["03-lazy-red", "04-mayfly"],
    ...gathering,
  });
  return submissionsOf(gathered, corrections);
}

export function submission(some: Partial<Submission> & { student: string }): Submission {
  const key = `number ${some.id}`;
  return { key, file: "a.ts", pieces: [], counted: [], attempt: "first", ...some };
}

export const MOODLE_SHEET =
  `\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade","Last modified (grade)","Feedback comments"
"Participant 11","Student Ö",o@school.test,Submitted,,100.00,-,
"Participant 12","Student Two",t@school.test,Submitted,,100.00,-,
"Participant 13","Student Three",h@school.test,"No submission",7.00,100.00,-,"Old, kept"
`;

export const CANVAS_SHEET = `Student,ID,SIS User ID,Section,Quiz (501),Lazy Red (502),Current Score
,,,,Manual Posting,Manual Posting,
    Points Possible,,,,5.00,20.00,(read only)
"Ö, Student",11,007,A,4.00,,80
"Two, Student",12,008,A,3.00,,60
`;
