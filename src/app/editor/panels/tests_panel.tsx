import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Compiled } from "../../../compiler/advice/diagnostic.ts";
import { type Code, isTestFile } from "../../../compiler/code.ts";
import type { Reply, TestResult } from "../../../runs/messages.ts";
import { Icon } from "../../shell/icon.tsx";
import { askProgram } from "./ask_program.ts";
import { FailureLine, type OpenLine } from "./failure_line.tsx";
import { ProgramXray } from "./program_xray.tsx";

interface TestsPanelProps {
  /** The code that `compiled` came from. */
  readonly code: Code | undefined;
  readonly compiled: Compiled | undefined;
  /** Whether the code has been changed since. */
  readonly isStale?: boolean;
  readonly onOpenLine?: OpenLine;
}

const UNCOMPILED: Reply = {
  failure: {
    message: "This file has a mistake, so its tests cannot run. See the list below the code.",
    isFatal: true,
  },
};

/** A project's tests, run afresh for each `compiled`, with the way into the X-ray of any of them. */
export function TestsPanel({ code, compiled, isStale, onOpenLine }: TestsPanelProps): JSX.Element {
  const files = Object.keys(code?.files ?? {}).filter(isTestFile).sort();
  const replies = useTestReplies(files, compiled);
  const [opened, setOpened] = useState<{ file: string; test: number; name: string }>();
  useLayoutEffect(() => setOpened(undefined), [compiled]);
  if (!code || !compiled) return <p class="xray-empty">Press Run to run your tests.</p>;
  if (files.length === 0) {
    return (
      <div class="xray-empty">
        <p>
          There are no tests yet. Add a file whose name ends in <code>_test.ts</code>, and call{" "}
          <code>Deno.test</code> in it.
        </p>
      </div>
    );
  }
  if (opened) {
    return (
      <section class="program" aria-label="The X-ray of a test">
        <header class="row">
          <button type="button" onClick={() => setOpened(undefined)}>
            <Icon name="left" />All tests
          </button>
          <h2 class="grow">{opened.name}</h2>
        </header>
        <ProgramXray
          program={compiled.program}
          subject={{ type: "program", entries: [opened.file], test: opened.test }}
        />
      </section>
    );
  }
  return (
    <section class="program tests" aria-label="Tests">
      <h2 aria-live="polite">{summaryOf(files.map((file) => replies[file]))}</h2>
      {isStale && (
        <p class="caution">
          You have changed the code since these tests ran. Press Run to run them again.
        </p>
      )}
      {files.map((file) => (
        <section key={file} class="stack">
          <h3>
            <code>{file}</code>
          </h3>
          {replies[file]?.failure && (
            <FailureLine failure={replies[file].failure} onOpenLine={onOpenLine} />
          )}
          {replies[file]?.tests?.map((result, test) => (
            <TestRow
              key={test}
              {...{ result, onOpenLine }}
              onXray={() => setOpened({ file, test, name: result.name })}
            />
          ))}
        </section>
      ))}
    </section>
  );
}

/** Each file runs by itself, as under `deno test`, so one that hangs costs only its own results. */
function useTestReplies(
  files: readonly string[],
  compiled: Compiled | undefined,
): Readonly<Record<string, Reply>> {
  const [replies, setReplies] = useState<Record<string, Reply>>({});
  useLayoutEffect(() => {
    let isCurrent = true;
    setReplies({});
    void (async () => {
      for (const file of files) {
        if (!isCurrent || !compiled) return;
        const reply = compiled.testFiles.includes(file)
          ? await askProgram(compiled.program, { type: "test", file })
          : UNCOMPILED;
        if (isCurrent) setReplies((before) => ({ ...before, [file]: reply }));
      }
    })();
    return () => void (isCurrent = false);
  }, [compiled]);
  return replies;
}

function summaryOf(replies: readonly (Reply | undefined)[]): string {
  if (replies.includes(undefined)) return "Running the tests…";
  const states = replies.flatMap((
    reply,
  ) => [...reply!.failure ? ["failed"] : [], ...reply!.tests?.map(stateOf) ?? []]);
  const count = (state: string): number => states.filter((it) => it === state).length;
  return `${count("passed")} passed, ${count("failed")} failed${
    count("ignored") ? `, ${count("ignored")} ignored` : ""
  }`;
}

function stateOf({ isIgnored, failure }: TestResult): "passed" | "failed" | "ignored" {
  return isIgnored ? "ignored" : failure ? "failed" : "passed";
}

const ICONS = { passed: "check", failed: "close", ignored: "minus" } as const;

function TestRow(
  { result, onOpenLine, onXray }: {
    result: TestResult;
    onOpenLine?: OpenLine;
    onXray: () => void;
  },
): JSX.Element {
  const { name, failure, sides, steps, printed } = result;
  const state = stateOf(result);
  return (
    <div class="test-row stack" data-state={state}>
      <div class="row">
        <Icon name={ICONS[state]} />
        <b class="grow">
          {name}
          <span class="unseen">: {state}</span>
        </b>
        {state !== "ignored" && (
          <button
            type="button"
            class={failure ? "primary" : "quiet"}
            aria-label={`X-ray “${name}”`}
            onClick={onXray}
          >
            <Icon name="xray" />X-ray
          </button>
        )}
      </div>
      {steps.length > 0 && (
        <ul class="test-steps">
          {steps.map(({ name, state }, at) => (
            <li key={at}>
              {name}: <b>{state === "running" ? "unfinished" : state}</b>
            </li>
          ))}
        </ul>
      )}
      {failure && <FailureLine {...{ failure, onOpenLine }} />}
      {sides && (
        <dl class="test-sides">
          <div>
            <dt>Expected</dt>
            <dd>{sides.expected}</dd>
          </div>
          <div>
            <dt>Actual</dt>
            <dd>{sides.actual}</dd>
          </div>
        </dl>
      )}
      {printed.length > 0 && <pre class="test-printed">{printed.join("\n")}</pre>}
    </div>
  );
}
