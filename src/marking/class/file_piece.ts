// @ts-types="@types/html-to-text"
import { convert } from "html-to-text";
import { isTestFile } from "../../compiler/code.ts";
import { claimsToBeHandIn, handInFrom, requireSubmissionSize } from "../../formats/hand_in.ts";
import { unpackFiles } from "../../formats/project/packed.ts";
import { decodeText } from "../../formats/text.ts";
import type { HandedFile } from "./entries.ts";
import { type Piece, pieceAt } from "./piece.ts";
import { withoutCopyMark } from "./task_names.ts";

/** A file of any other type is an attachment, and is not even opened. */
const MAY_BE_WORK = /(\.(ts|txt|json)|(^|\/)[^./]*)$/i;
const NAMED_AS_WORK = /\.ts$|\.hand-in\b[^/]*$/i;
/** A line that starts a declaration. A sentence about "my class" does not. */
const DECLARATION =
  /^[ \t]*(export +)?((abstract +)?(class|interface) +[\w$]+[^.\n]*\s*\{|function +[\w$]+ *[(<]|(const|let) +[\w$]+ *[:=]|Deno\.test\()/m;
/** A first line of words, which no program has. What follows it is a note, even if it quotes code. */
const OPENS_WITH_WORDS =
  /^\s*(?!(import|export|abstract|class|interface|type|enum|function|const|let)\b)\p{L}[^;{=\n]*\n/u;
const NO_BREAK_SPACE = "\u00a0";

/** Sorts one file by what it holds. It never throws: a file that cannot be read fails alone. */
export async function readFilePiece(file: HandedFile): Promise<Piece> {
  const attachment = pieceAt(file, { kind: "attachment", read: file.read });
  if (!MAY_BE_WORK.test(file.path) && !file.isTyped) return attachment;
  let isMeantAsWork = NAMED_AS_WORK.test(file.path);
  try {
    requireSubmissionSize(file.size);
    const bytes = await Promise.resolve(file.read()).catch((error) => {
      isMeantAsWork = true;
      throw error;
    });
    const text = file.isTyped ? textOfPage(decodeText(bytes)) : decodeText(bytes);
    const isJson = /^\s*\{/.test(text);
    if (isJson && (isMeantAsWork ||= claimsToBeHandIn(text))) return handInPiece(file, text);
    if (/\.json$/i.test(file.path)) return isMeantAsWork ? handInPiece(file, text) : attachment;
    if (!isMeantAsWork && (!DECLARATION.test(text) || OPENS_WITH_WORDS.test(text))) {
      return file.isTyped ? { ...attachment, message: text } : attachment;
    }
    const name = withoutCopyMark(file.path);
    const isLastResort = isTestFile(name) || !/\.ts(\.txt)?$/i.test(name);
    return pieceAt(file, { kind: "code", source: text, isLastResort });
  } catch (error) {
    const problem = (error as Error).message;
    return isMeantAsWork
      ? pieceAt(file, { kind: "damaged", problem, isLastResort: file.size === 0 })
      : attachment;
  }
}

function handInPiece(file: HandedFile, text: string): Piece {
  const { student, work, projects = {}, predictions, practice } = handInFrom(text);
  const unpacked = Object.entries(projects).map(([id, it]) => [id, unpackFiles(it)]);
  const all = { ...work, ...Object.fromEntries(unpacked) };
  return pieceAt(file, { kind: "hand-in", student, work: all, predictions, practice });
}

function textOfPage(html: string): string {
  const oneLine = { leadingLineBreaks: 1, trailingLineBreaks: 1 };
  return convert(html, {
    wordwrap: false,
    selectors: [{ selector: "p", options: oneLine }, { selector: "h1", format: "skip" }],
  }).replaceAll(NO_BREAK_SPACE, " ");
}
