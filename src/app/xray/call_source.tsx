import type { JSX } from "preact";
import type { DispatchStep } from "../../xray/dispatch.ts";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import type { Span } from "../../xray/source_index.ts";
import { CodeView } from "../code/code_view.tsx";

/** Where a call is written, and below it the version that ran. */
export function CallSource(
  { step, hierarchy }: { step: DispatchStep; hierarchy: Hierarchy },
): JSX.Element {
  const { site, member, owner } = step;
  const caller = site && enclosing(site.span, hierarchy);
  const { file, start } = hierarchy.classNamed(owner)!.span;
  const text = hierarchy.fileText(file);
  // A constructor that the language supplies has no lines, so the class's own heading stands in.
  const heading = text.indexOf(`class ${owner}`, start);
  const running = member?.span ?? { start: heading, end: heading + 1 };
  return (
    <div class="call-source">
      {site && (
        <section class="call-site">
          <h3>
            Called {caller
              ? (
                <>
                  in <code>{caller.id}</code>
                </>
              )
              : "here"}
          </h3>
          <CodeView
            code={hierarchy.fileText(site.span.file)}
            only={caller?.span ?? site.span}
            marked={site.span}
            label="The call"
          />
        </section>
      )}
      <section class="call-target">
        <h3>
          Runs <code>{step.call.member}</code> <span class="faint">{file.split("/").at(-1)}</span>
        </h3>
        <CodeView code={text} running={running} label="The method that runs" numbered />
      </section>
    </div>
  );
}

function enclosing(inner: Span, hierarchy: Hierarchy): { id: string; span: Span } | undefined {
  return hierarchy.classes.flatMap(({ members }) => members)
    .find(({ span }) =>
      span.file === inner.file && span.start <= inner.start && span.end >= inner.end
    );
}
