import type { JSX } from "preact";
import { MAIN_FILE } from "../../../compiler/code.ts";
import { errorsBy, REAL_RULES } from "../../../practice/kinds/posing.ts";
import { Listing } from "../../../practice/model/listing.ts";
import { partingOf } from "../../../practice/parting.ts";
import type { Question } from "../../../practice/question.ts";
import type { Misconception } from "../../../practice/topics/topic.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { MarkedWords } from "../../shell/marked_words.tsx";
import { useLoaded } from "../../shell/use_loaded.ts";
import { ProgramCode } from "./program_code.tsx";

interface ShowMeProps {
  readonly question: Question;
  readonly belief: Misconception;
  onClose(): void;
}

/**
 * Opens the program where the belief and the truth part ways. The X-ray runs TypeScript, so a
 * program that does not compile, or that only Java has, gets that line marked instead.
 */
export function ShowMe({ question, belief, onClose }: ShowMeProps): JSX.Element {
  const { model, target } = question;
  const errors = errorsBy(REAL_RULES, model);
  const canRun = errors.size === 0 && target.onlyIn !== "java";
  const language = canRun ? "typescript" : question.language;
  const listing = new Listing(model, language);
  const parting = partingOf(model, belief);
  const line = parting && listing.lineOf(parting.part);
  // Loaded only now, because it brings the compiler with it.
  const xray = useLoaded(async () => {
    if (!canRun) return undefined;
    const { adviser } = await import("../../code/page_adviser.ts");
    const program = await adviser.ask("compileWithSteps", { files: { [MAIN_FILE]: listing.text } });
    return { ...await import("../../editor/panels/program_xray.tsx"), program };
  }, question);
  return (
    <Dialog title="Show me" onClose={onClose}>
      <p>
        {line && <b>Look at line {line}.</b>}{" "}
        <MarkedWords text={`${(parting && errors.get(parting.part)) ?? ""} ${belief.truth}`} />
        {language !== question.language &&
          " This is the same program in TypeScript, where it behaves in the same way."}
      </p>
      {canRun
        ? (
          <div class="practice-xray">
            {xray && (
              <xray.ProgramXray
                program={xray.program}
                subject={{ type: "program" }}
                opensAt={(stop) =>
                  stop.kind === "statement" && stop.line === line &&
                  stop.printed.length === parting?.linesPrinted}
              />
            )}
          </div>
        )
        : <ProgramCode question={{ source: listing.text, language }} line={line} />}
    </Dialog>
  );
}
