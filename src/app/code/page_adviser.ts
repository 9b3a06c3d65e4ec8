import { AdviserLine } from "../../compiler/advice/adviser_line.ts";
import { recoverMissingPart } from "../shell/missing_part.ts";

let address: string | undefined;

/** The page's one compiler. It is fetched when the first question is asked, and then stays warm. */
export const adviser: AdviserLine = new AdviserLine(async () => {
  const { COMPILER_SCRIPT } = await import("built:compiler").catch(recoverMissingPart);
  address ??= URL.createObjectURL(new Blob([COMPILER_SCRIPT], { type: "text/javascript" }));
  return new Worker(address);
});
