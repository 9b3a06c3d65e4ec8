import type { SourceIndex } from "../../xray/source_index.ts";

/** What the compiler found in `src/core` and `src/worlds`. Written by the build. */
export const SOURCE_INDEX: SourceIndex;
