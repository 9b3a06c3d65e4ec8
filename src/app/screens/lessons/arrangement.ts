import { type Block, isPlainProgram, type Step } from "../../../course/lesson.ts";
import type { SourceBlock } from "./source_block.tsx";

/** Where a step's blocks go on screen. */
export interface Arrangement {
  readonly inText: readonly Block[];
  readonly underScene: readonly SourceBlock[];
}

/** The screens on which the style sheet puts the scene below the text. */
export const ONE_COLUMN = "(max-width: 56rem)";

/**
 * Source goes under the scene, unless the X-ray or a diagram needs that place. In one column it
 * stays in the text, so that a question does not come before the code that it is about.
 */
export function arrange(step: Step, isRevealed: boolean, isOneColumn: boolean): Arrangement {
  const { xray, diagram, without } = step.scene ?? {};
  const blocks = blocksShown(step, isRevealed);
  if (isPlainProgram(step) && !isOneColumn) {
    // The program's X-ray shows that code itself.
    const underScene = blocks.filter(isSource).filter((block) =>
      block.type === "code" && block.role === "run"
    );
    return {
      underScene,
      inText: blocks.filter((block) => !isSource(block) || !underScene.includes(block)),
    };
  }
  const isTaken = isOneColumn || !step.scene || diagram !== undefined ||
    (isRevealed && xray !== undefined && without === undefined);
  const underScene = isTaken ? [] : blocks.filter(isSource);
  // The view of calls shows the source itself.
  const isRepeated = (block: Block): boolean =>
    !isOneColumn && xray === "calls" && block.type === "quote";
  return {
    underScene,
    inText: blocks.filter((block) => !isSource(block) || (isTaken && !isRepeated(block))),
  };
}

/** What follows a prediction waits for the reveal. */
export function blocksShown({ blocks }: Step, isRevealed: boolean): readonly Block[] {
  const prediction = blocks.findIndex(({ type }) => type === "prediction");
  return isRevealed || prediction < 0 ? blocks : blocks.slice(0, prediction + 1);
}

function isSource(block: Block): block is SourceBlock {
  return block.type === "quote" || (block.type === "code" && block.role !== "show");
}
