import { strFromU8 } from "fflate";

const END_MARK = 0x06054b50;
const ENTRY_MARK = 0x02014b50;
/** Where things are in the record that ends a zip, and in each entry of its list of files. */
const END = { listStart: 16, length: 22 };
const ENTRY = { flags: 8, time: 12, nameLength: 28, extraLength: 30, commentLength: 32, name: 46 };
const UTF8_FLAG = 0x800;

/** When each file of a zip was changed, in the zip's own count. fflate does not read this. */
export function timesIn(zip: Uint8Array): Map<string, number> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  let end = zip.length - END.length;
  while (long(end) !== END_MARK) end--;
  const times = new Map<string, number>();
  for (let at = long(end + END.listStart); at < end && long(at) === ENTRY_MARK;) {
    const nameEnd = at + ENTRY.name + short(at + ENTRY.nameLength);
    const isLatin = (short(at + ENTRY.flags) & UTF8_FLAG) === 0;
    times.set(strFromU8(zip.subarray(at + ENTRY.name, nameEnd), isLatin), long(at + ENTRY.time));
    at = nameEnd + short(at + ENTRY.extraLength) + short(at + ENTRY.commentLength);
  }
  return times;
}
