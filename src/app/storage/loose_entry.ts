// A loose entry is in `localStorage` but not in the store, so it is never saved with the work.
import { attempt } from "./area.ts";
import { type EntryFormat, readEntry, writeEntry } from "./format.ts";

export function readLoose<Value>(format: EntryFormat<Value>): Value {
  const text = attempt(() => localStorage.getItem(format.name));
  const reading = text ? readEntry(format, text) : undefined;
  return reading && "value" in reading ? reading.value : format.initial;
}

export function writeLoose<Value>(format: EntryFormat<Value>, value: Value): void {
  attempt(() => localStorage.setItem(format.name, writeEntry(format, value)));
}
