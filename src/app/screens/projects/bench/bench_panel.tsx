import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { BENCH_FILE, FIRST_BENCH_LINE } from "../../../../compiler/code.ts";
import { TEXTBOOK } from "../../../code/textbook.ts";
import type { Buffers } from "../../../editor/buffers.ts";
import { FailureLine, type OpenLine } from "../../../editor/panels/failure_line.tsx";
import { HeapPicture } from "../../../editor/panels/heap_picture.tsx";
import { ProgramXray } from "../../../editor/panels/program_xray.tsx";
import { RunControls } from "../../../editor/panels/run_controls.tsx";
import { Icon } from "../../../shell/icon.tsx";
import { IconButton } from "../../../shell/icon_button.tsx";
import { complain, notify } from "../../../shell/notices.tsx";
import { useRoom } from "../../../shell/use_room.ts";
import { DiagramView } from "../../classes/diagram_view.tsx";
import type { OpenProject } from "../store/open_project.ts";
import { StoredProject } from "../store/stored_project.ts";
import { asTest } from "./as_test.ts";
import { Bench, type Build } from "./bench.ts";
import { BenchEntryView } from "./bench_entry.tsx";
import { ClassDialog, ObjectDialog } from "./call_dialogs.tsx";
import { CodePad } from "./code_pad.tsx";
import { KeepDialog } from "./keep_dialog.tsx";

/** The pause in typing after which the bench is rebuilt. */
const REBUILDING_DELAY_MILLISECONDS = 600;
const NAMES_ONLY = { isProject: true, namesOnly: true };

/** A bench outlasts a look at another tab. */
const benches = new WeakMap<OpenProject, Bench>();

type Asking = { readonly className: string; readonly variable?: string } | "to keep";

interface BenchPanelProps {
  readonly project: OpenProject;
  readonly buffers: Buffers;
  readonly onOpenLine: OpenLine;
}

/** Objects that are made and called by hand: by clicks on the diagram, or from the code pad. */
export function BenchPanel({ project, buffers, onOpenLine }: BenchPanelProps): JSX.Element {
  const bench = useBench(project);
  const { build, state, entries, typed } = bench;
  const index = typeof bench.project === "object" ? bench.project.index : undefined;
  const hierarchy = useMemo(() => TEXTBOOK.with(index), [index]);
  const [asking, setAsking] = useState<Asking>();
  const [opened, setOpened] = useState<number>();
  const [stepped, setStepped] = useState<number>();
  const list = useRef<HTMLOListElement>(null);
  useRoom(true);
  useLayoutEffect(() => {
    const { current } = list;
    if (current) {
      current.scrollTop = current.querySelector<HTMLElement>("li:last-child")?.offsetTop ?? 0;
    }
  }, [state]);
  if (bench.project === undefined) return <p class="faint project-waiting">Getting ready…</p>;
  if (bench.project === "has errors") {
    return (
      <p class="faint project-waiting">
        The code has errors. The bench is rebuilt when you have fixed them.
      </p>
    );
  }
  if (build && stepped !== undefined) {
    return <LineXray build={build} at={stepped} onClose={() => setStepped(undefined)} />;
  }
  const close = (): void => setAsking(undefined);
  const add = (line: string): void => {
    close();
    setOpened(undefined);
    bench.add(line).catch(complain);
  };
  const retype = (lines: readonly string[], words: string): void => {
    setOpened(undefined);
    bench.retype(lines).catch(complain);
    notify(words, { brief: true, undo: () => void bench.retype(typed).catch(complain) });
  };
  const variables = state?.variables ?? [];
  const dialog = {
    hierarchy,
    variables: variables.map(({ name }) => name),
    onLine: add,
    onClose: close,
  };
  const { failure } = build?.run.reply ?? {};
  return (
    <section class="program bench" aria-label="The bench" aria-busy={!bench.isUpToDate}>
      <DiagramView
        hierarchy={hierarchy}
        choice={NAMES_ONLY}
        onPick={(className) => setAsking({ className })}
        whenEmpty="Write a class, and it appears here."
      >
        {project instanceof StoredProject && (
          <button
            type="button"
            disabled={!bench.isUpToDate || !entries.some(({ outcome }) => outcome)}
            onClick={() => setAsking("to keep")}
          >
            Keep as a test
          </button>
        )}
        <IconButton
          icon="bin"
          label="Clear the bench"
          disabled={typed.length === 0}
          onClick={() => retype([], "The bench is cleared.")}
        />
      </DiagramView>
      <ol class="bench-entries" ref={list} aria-label="What you have tried" aria-live="polite">
        {typed.length === 0 && (
          <li class="faint">Click a class to make an object, or type a line below.</li>
        )}
        {entries.map((entry, at) => (
          <BenchEntryView
            key={at}
            {...{ entry, onOpenLine }}
            hierarchy={build!.hierarchy}
            isSettled={bench.isUpToDate}
            isOpen={at === (opened ?? entries.length - 1)}
            onOpen={() => setOpened(at)}
            onXray={() => setStepped(at)}
            onRemove={() => retype(typed.toSpliced(at, 1), "The line is removed.")}
          />
        ))}
      </ol>
      <div class="bench-objects">
        <div class="row" role="group" aria-label="Call a method of">
          {variables.filter(({ className }) => hierarchy.classNamed(className ?? "")).map((
            { name, className },
          ) => (
            <button
              key={name}
              type="button"
              title="Call one of its methods"
              onClick={() => setAsking({ variable: name, className: className! })}
            >
              <code>{name}.</code>…
            </button>
          ))}
        </div>
        {state && <HeapPicture heap={state.heap} hierarchy={hierarchy} />}
      </div>
      <div class="stack bench-foot">
        {failure && !entries.some(({ outcome }) => outcome?.failure === failure) && (
          <FailureLine {...{ failure, onOpenLine }} />
        )}
        {build && <RunControls run={build.run} />}
        <CodePad earlier={typed} onLine={add} />
      </div>
      {asking === "to keep"
        ? (
          <KeepDialog
            project={project as StoredProject}
            testCalled={(name) => asTest(name, entries, variables, hierarchy)}
            onKept={(path) => buffers.open(path)}
            onClose={close}
          />
        )
        : asking?.variable
        ? <ObjectDialog {...dialog} className={asking.className} variable={asking.variable} />
        : asking && <ClassDialog {...dialog} className={asking.className} />}
    </section>
  );
}

function useBench(project: OpenProject): Bench {
  const bench = benches.get(project) ?? new Bench();
  const isFirst = useRef(true);
  benches.set(project, bench);
  useEffect(() => {
    const delay = isFirst.current ? 0 : REBUILDING_DELAY_MILLISECONDS;
    const timer = setTimeout(() => bench.takeCode(project.source).catch(complain), delay);
    isFirst.current = false;
    return () => clearTimeout(timer);
  }, [project.source]);
  useEffect(() => () => bench.close(), [bench]);
  return bench;
}

function LineXray(
  { build, at, onClose }: { build: Build; at: number; onClose: () => void },
): JSX.Element {
  const opening = useMemo(() => ({ [BENCH_FILE]: [at + FIRST_BENCH_LINE] }), [at]);
  return (
    <section class="program" aria-label="The X-ray of a line">
      <header class="row">
        <button type="button" onClick={onClose}>
          <Icon name="left" />The bench
        </button>
      </header>
      <ProgramXray
        program={build.program}
        subject={{ type: "program", entries: [BENCH_FILE], tape: build.run.tape }}
        opensAt={opening}
      />
    </section>
  );
}
