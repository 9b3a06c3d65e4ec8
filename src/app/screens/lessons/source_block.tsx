import type { JSX } from "preact";
import type { Block, Step } from "../../../course/lesson.ts";
import { CodeView } from "../../code/code_view.tsx";
import { TEXTBOOK } from "../../code/textbook.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import type { LiveCode } from "./change_editor.tsx";

export type SourceBlock = Extract<Block, { type: "quote" | "code" }>;

const LANGUAGE_NAMES = { ts: "TypeScript", java: "Java", text: "" };

interface SourceBlockProps {
  readonly block: SourceBlock;
  readonly step: Step;
  /** With this, a `ts change` block is an editor. */
  readonly live?: LiveCode;
  /** With this, a `ts check` block is followed by what the compiler said of it. */
  readonly isRevealed?: boolean;
}

/** A block of a lesson's own code, or real source quoted by name. */
export function SourceBlockView({ block, step, live, isRevealed }: SourceBlockProps): JSX.Element {
  const isLive = live !== undefined && block.type === "code" && block.role === "change";
  const editing = useLoaded(() => isLive ? import("./change_editor.tsx") : undefined, isLive);
  if (isLive && editing) return <editing.ChangeEditor {...live} />;
  if (block.type === "code") {
    const caption = block.role === "show" && block.language === "ts"
      ? ""
      : LANGUAGE_NAMES[block.language];
    return (
      <figure class="source-block">
        {caption && <figcaption>{caption}</figcaption>}
        <CodeView code={block.code} language={block.language} label={`${caption} code`} />
        {isRevealed && block.role === "check" && block.language === "ts" && (
          <CompilerVerdict complaint={step.complaints?.[0]} />
        )}
      </figure>
    );
  }
  const hierarchy = TEXTBOOK.with(step.program?.index);
  return (
    <>
      {block.names.map((name) => {
        const { span } = (hierarchy.member(name) ?? hierarchy.classNamed(name))!;
        return (
          <figure key={name} class="source-block">
            <figcaption>
              <code>{name}</code> <span class="faint">{span.file.split("/").at(-1)}</span>
            </figcaption>
            <CodeView
              code={hierarchy.fileText(span.file)}
              only={span}
              label={`The source of ${name}`}
            />
          </figure>
        );
      })}
    </>
  );
}

function CompilerVerdict({ complaint }: { complaint: string | undefined }): JSX.Element {
  if (complaint === undefined) return <p class="compiler-verdict">✓ The compiler accepts it.</p>;
  return <p class="compiler-verdict refused">✗ The compiler says: {complaint.split("\n")[0]}</p>;
}
