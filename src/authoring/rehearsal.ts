import type { Textbook } from "../compiler/compiler.ts";
import type { Step } from "../course/lesson.ts";
import { Mistake } from "../course/mistake.ts";
import { type Channel, type Stopped } from "../sandbox/channel/channel.ts";
import type { SourceIndex } from "../xray/source_index.ts";

export const REHEARSAL_SECONDS = 30;

export interface RehearsalOrder {
  readonly index: SourceIndex;
  readonly steps: readonly Step[];
}

/** What rehearsing needs from the place where it runs: a page, or the command line. */
export interface Theatre {
  readonly textbook: Textbook;
  /** `rehearsal_worker.ts`, bundled. */
  readonly workerScript: string;
  confine(script: string): Channel;
}

/** Plays the steps of a teacher's lesson, and gives what they claim wrongly. */
export async function rehearseConfined(
  steps: readonly Step[],
  theatre: Theatre,
): Promise<Mistake[]> {
  const { textbook: { index, script }, workerScript } = theatre;
  const guests = steps.map(({ program }) => program?.script ?? "undefined").join(",\n");
  const stage = theatre.confine(
    `const MODULES = ${script}, GUESTS = [${guests}];\n${workerScript}`,
  );
  try {
    const order: RehearsalOrder = { index, steps };
    const found = await stage.ask(order) as Pick<Mistake, "line" | "message">[];
    return found.map(({ line, message }) => new Mistake(line, message));
  } catch (error) {
    const cause = (error as Stopped).ending === "too slow"
      ? `Playing its scenes took over ${REHEARSAL_SECONDS} seconds.`
      : "Playing its scenes crashed or ran out of memory.";
    return [new Mistake(1, cause)];
  } finally {
    stage.close();
  }
}
