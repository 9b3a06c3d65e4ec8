// The engine's bundle has this in place of the library that prints values. A first world must be
// small and never prints, so the library itself comes with the instrumented classes.
import type * as library from "node-inspect-extracted";

declare const INSPECTOR: typeof library;

export const formatWithOptions: typeof library.formatWithOptions = (...args) =>
  INSPECTOR.formatWithOptions(...args);
