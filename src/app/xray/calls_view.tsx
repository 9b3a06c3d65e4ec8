import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { withCommas } from "../../core/with_commas.ts";
import type { Recording } from "../../runs/messages.ts";
import type { Playback } from "../../runs/playback.ts";
import { type DispatchFilter, type DispatchStep, dispatchSteps } from "../../xray/dispatch.ts";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import { MAX_RECORDED_CALLS } from "../../xray/probe.ts";
import { sentenceFor } from "../../xray/sentence.ts";
import { CONSTRUCTOR } from "../../xray/source_index.ts";
import { IconButton } from "../shell/icon_button.tsx";
import { MarkedWords } from "../shell/marked_words.tsx";
import { useKeys } from "../shell/use_keys.ts";
import { CallSource } from "./call_source.tsx";
import { Ladder } from "./ladder.tsx";

interface CallsViewProps {
  readonly playback: Playback;
  readonly hierarchy: Hierarchy;
  readonly recording: Recording | undefined;
  readonly filter: DispatchFilter;
  /** The member whose call to start at. */
  readonly startAt?: string;
  /** Hears which other actor the call on show goes to. */
  readonly onCalled: (actor: number | undefined) => void;
  readonly onOpenMember: (id: string) => void;
}

/** A recording, call by call: the lookup, the source and one sentence. */
export function CallsView(props: CallsViewProps): JSX.Element {
  const { playback, hierarchy, recording, filter, startAt, onCalled, onOpenMember } = props;
  const steps = useMemo(
    () => dispatchSteps(recording?.calls ?? [], hierarchy, filter),
    [recording, hierarchy, JSON.stringify(filter)],
  );
  const [chosen, setChosen] = useState<{ steps: DispatchStep[]; index: number }>();
  const first = steps.findIndex(({ call }) => call.member === (recording?.brokeOn ?? startAt));
  const index = chosen?.steps === steps ? chosen.index : Math.max(0, first);
  const step: DispatchStep | undefined = steps[index];
  const goTo = (to: number): void => {
    playback.pause();
    if (to >= steps.length) void playback.step();
    else setChosen({ steps, index: Math.max(0, to) });
  };
  useKeys({ "[": () => goTo(index - 1), "]": () => goTo(index + 1) });
  const called = step?.call.receiver.actor === steps[0]?.call.receiver.actor
    ? undefined
    : step.call.receiver.actor;
  useLayoutEffect(() => {
    onCalled(called);
    return () => onCalled(undefined);
  }, [called]);
  if (step === undefined) {
    return (
      <div class="xray-empty">
        <p>None of its methods ran in the last tick. Keep playing, and every call appears here.</p>
        <button
          type="button"
          class="primary"
          disabled={playback.isFinished}
          onClick={() => goTo(0)}
        >
          Play one tick
        </button>
      </div>
    );
  }
  const isLast = index === steps.length - 1;
  return (
    <div class="calls">
      <div class="calls-head">
        <IconButton
          icon="left"
          label="Previous call"
          shortcut="["
          disabled={index === 0}
          onClick={() => goTo(index - 1)}
        />
        <IconButton
          icon={isLast ? "step" : "right"}
          label={isLast ? "Next turn" : "Next call"}
          shortcut="]"
          onClick={() => goTo(index + 1)}
        />
        <p class="sentence" aria-live={playback.isPlaying ? "off" : "polite"}>
          <MarkedWords text={sentenceFor(step)} />
        </p>
      </div>
      <div class="calls-lookup">
        <Ladder key={playback.isPlaying ? "still" : `${recording?.tick} ${index}`} step={step} />
        <Facts step={step} onOpenMember={onOpenMember} />
      </div>
      <CallList
        steps={steps}
        index={index}
        onChoose={goTo}
        isCut={recording!.calls.length >= MAX_RECORDED_CALLS}
      />
      <CallSource step={step} hierarchy={hierarchy} />
    </div>
  );
}

export function Facts(
  { step, onOpenMember }: { step: DispatchStep; onOpenMember?: (id: string) => void },
): JSX.Element {
  const { call, site, member, className } = step;
  const args = call.args.map(({ text }, at) => `${member?.parameters[at]?.name ?? at} = ${text}`);
  return (
    <dl class="facts">
      {site && step.name !== CONSTRUCTOR && (
        <div>
          <dt>Declared type</dt>
          <dd class="declared">{site.declaredType}</dd>
        </div>
      )}
      <div>
        <dt>Actual class</dt>
        <dd class="actual">{className}</dd>
      </div>
      {args.length > 0 && (
        <div>
          <dt>Arguments</dt>
          <dd>{args.join(", ")}</dd>
        </div>
      )}
      {call.result && (
        <div>
          <dt>Returns</dt>
          <dd>{call.result.text}</dd>
        </div>
      )}
      {onOpenMember && member && member.kind !== "constructor" && (
        <div>
          <dt class="unseen">More</dt>
          <dd>
            <button type="button" class="quiet" onClick={() => onOpenMember(member.id)}>
              More…
            </button>
          </dd>
        </div>
      )}
    </dl>
  );
}

interface CallListProps {
  readonly steps: readonly DispatchStep[];
  readonly index: number;
  readonly isCut: boolean;
  readonly onChoose: (index: number) => void;
}

function CallList({ steps, index, isCut, onChoose }: CallListProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const shownIndex = useRef(0);
  useLayoutEffect(() => {
    // Measuring forces a layout, and the first row needs none.
    if (index === 0 && shownIndex.current === 0) return;
    shownIndex.current = index;
    const row = list.current!.children[index] as HTMLElement;
    list.current!.scrollTop = row.offsetTop - list.current!.clientHeight / 2;
  }, [steps, index]);
  return (
    <ol class="call-list" ref={list} aria-label="The calls, in order">
      {steps.map((step, at) => (
        <li key={at} style={{ "--depth": step.depth }}>
          <button
            type="button"
            aria-current={at === index ? "step" : undefined}
            onClick={() => onChoose(at)}
          >
            {labelOf(step)}
            {step.isOnAnother && step.name !== CONSTRUCTOR && (
              <span class="tag">{step.call.receiver.text}</span>
            )}
          </button>
        </li>
      ))}
      {isCut && (
        <li class="faint">
          Only the first {withCommas(MAX_RECORDED_CALLS)} calls are recorded.
        </li>
      )}
    </ol>
  );
}

function labelOf({ owner, name, member, isReturn, className }: DispatchStep): string {
  if (name !== CONSTRUCTOR) {
    return `${owner}.${name}${member?.kind === "getter" || member?.kind === "setter" ? "" : "()"}`;
  }
  return isReturn ? `rest of ${owner}()` : `${owner === className ? "new " : ""}${owner}()`;
}
