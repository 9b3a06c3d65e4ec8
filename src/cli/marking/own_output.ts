// Recognises what `heirloom mark` wrote earlier, by its form. Only that may be replaced unasked.
import * as v from "valibot";

const MARKS_HEADING = /^\ufeff?student,exercise,result,score,out of,feedback,file\r?\n/;
const GRADES_HEADING = /^\ufeff?student,id,(.*\([\d.]+\)"?,)?total,out of,percent,notes\r?\n/;
const JSON_MARKS = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ student: v.string(), outOf: v.number() })),
);
/** A line of a feedback sheet after the first: empty, indented, a score or one of two sentences. */
const FEEDBACK_LINE = /^$|^ {2}| of [\d.]+$|^Handed in late\.$|^Your work has no grade yet\./;

export function isTableOfMarks(text: string): boolean {
  return MARKS_HEADING.test(text) || GRADES_HEADING.test(text) ||
    v.safeParse(JSON_MARKS, text).success;
}

export function isFeedbackSheet(text: string): boolean {
  const [first, ...lines] = text.split(/\r?\n/);
  return first.startsWith("Feedback for ") && lines.length > 1 &&
    lines.every((line) => FEEDBACK_LINE.test(line));
}
