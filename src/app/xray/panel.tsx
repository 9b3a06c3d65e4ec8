import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Playback } from "../../runs/playback.ts";
import type { WorldScene } from "../../scenes/world_scene.ts";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import { TEXTBOOK } from "../code/textbook.ts";
import { Icon } from "../shell/icon.tsx";
import { useLoaded } from "../shell/use_loaded.ts";
import { ActorPicker } from "./actor_picker.tsx";
import { CallsView } from "./calls_view.tsx";
import { hiddenMembers, setHidden } from "./hidden_members.ts";
import { MemberDialog } from "./member_dialog.tsx";
import { ObjectView } from "./object_view.tsx";
import type { XrayPreset, XrayTab } from "../world/xray_preset.ts";
import { ToolsView } from "./tools_view.tsx";
import { useReadout } from "./use_readout.ts";

const TABS: readonly (readonly [XrayTab, string])[] = [
  ["object", "Object"],
  ["calls", "Calls"],
  ["classes", "Classes"],
  ["tools", "Try"],
];

interface XrayPanelProps {
  readonly playback: Playback;
  readonly scene: WorldScene;
  readonly preset?: XrayPreset;
  /** A tick in the world's own words. */
  readonly clock: (tick: number) => string;
  readonly onWhatIf: (id: string) => void;
}

/** The X-ray: one actor's state and calls, and the classes at work, all read from the running world. */
export function XrayPanel(
  { playback, scene, preset = {}, clock, onWhatIf }: XrayPanelProps,
): JSX.Element {
  const hierarchy = useMemo(() => TEXTBOOK.with(playback.spec.program?.index), [playback]);
  const { frame, follow, inspection, isGone, recording, ran } = useReadout(playback);
  const [tab, setTab] = useState(preset.tab ?? "object");
  const [showsPlumbing, setShowsPlumbing] = useState(false);
  const [called, setCalled] = useState<number>();
  const [openedId, setOpenedId] = useState<string>();
  const opened = hierarchy.member(openedId ?? "");
  // A lesson narrows the view for the actor that it is about, and for nobody else.
  const firstFollowed = useRef(follow);
  firstFollowed.current ??= follow;
  const { hide = [], only } = showsPlumbing || follow !== firstFollowed.current
    ? {} as XrayPreset
    : preset;
  const filter = { showsPlumbing, only, hidden: [...hiddenMembers(), ...hide] };
  useLayoutEffect(() => {
    if (recording && recording.cause !== "go" && !preset.keepsTab) setTab("calls");
  }, [recording]);
  useLayoutEffect(() => {
    scene.attend({ followed: follow, called });
    return () => scene.attend({ followed: undefined, called: undefined });
  }, [scene, follow, called]);
  const views: Record<XrayTab, () => JSX.Element> = {
    object: () =>
      inspection
        ? (
          <ObjectView
            {...{ playback, hierarchy, inspection, isGone, filter }}
            onOpenMember={setOpenedId}
          />
        )
        : <Invitation isGone={isGone} />,
    calls: () =>
      follow !== undefined || recording?.calls.length
        ? (
          <CallsView
            {...{ playback, hierarchy, recording, filter }}
            startAt={preset.call}
            onCalled={setCalled}
            onOpenMember={setOpenedId}
          />
        )
        : <Invitation isGone={false} />,
    classes: () => (
      <LiveDiagram
        hierarchy={hierarchy}
        world={playback.spec.world}
        followed={frame?.actors.find(({ id }) => id === follow)?.kind}
        ran={ran}
        showsPlumbing={showsPlumbing}
      />
    ),
    tools: () => <ToolsView {...{ playback, scene, hierarchy, onWhatIf }} />,
  };
  return (
    <section class="xray card" aria-label="X-ray">
      <header class="row">
        <ActorPicker playback={playback} actors={frame?.actors ?? []} />
        {TABS.map(([name, title]) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === tab}
            onClick={() => setTab(name)}
          >
            {title}
          </button>
        ))}
        <span class="grow" />
        <label class="row faint" title="Also show the engine's own calls and fields">
          <input
            type="checkbox"
            checked={showsPlumbing}
            onChange={() => setShowsPlumbing(!showsPlumbing)}
          />
          Plumbing
        </label>
      </header>
      <Breaks playback={playback} brokeOn={recording?.brokeOn} />
      <HiddenMembers />
      {tab === "calls" && isGone && recording && recording.calls.length > 0 && (
        <p class="caution" role="status">
          This actor is not in the world now. Below is how it last looked, at{" "}
          {clock(recording.tick)}.
        </p>
      )}
      {views[tab]()}
      {opened && (
        <MemberDialog
          {...{ playback, hierarchy, onWhatIf }}
          member={opened}
          onClose={() => setOpenedId(undefined)}
        />
      )}
    </section>
  );
}

function Invitation({ isGone }: { isGone: boolean }): JSX.Element {
  return (
    <div class="xray-empty">
      <Icon name="xray" />
      {isGone && <p>That actor is not in the world at this moment.</p>}
      <p>
        Click any actor in the scene to look inside, or press <kbd>N</kbd>.
      </p>
    </div>
  );
}

function Breaks(
  { playback, brokeOn }: { playback: Playback; brokeOn?: string },
): JSX.Element | null {
  const breakOn = playback.watching?.breakOn ?? [];
  if (breakOn.length === 0) return null;
  const remove = (id: string): void =>
    void playback.watch({ ...playback.watching, breakOn: breakOn.filter((other) => other !== id) });
  return (
    <div class="row breaks" role="status">
      {breakOn.map((id) => (
        <button
          key={id}
          type="button"
          class={id === brokeOn ? "hit" : ""}
          title="Remove this break"
          onClick={() => remove(id)}
        >
          {id === brokeOn ? "Paused on" : "Pauses on"} <code>{id}</code>
          <Icon name="close" />
        </button>
      ))}
    </div>
  );
}

function HiddenMembers(): JSX.Element | null {
  const hidden = hiddenMembers();
  return hidden.length === 0 ? null : (
    <div class="row breaks">
      <span class="faint">Hidden here</span>
      {hidden.map((id) => (
        <button key={id} type="button" onClick={() => setHidden(id, false)}>
          Show <code>{id}</code>
        </button>
      ))}
    </div>
  );
}

interface LiveDiagramProps {
  readonly hierarchy: Hierarchy;
  readonly world: string;
  /** The class of the actor that is followed. */
  readonly followed?: string;
  readonly ran: readonly string[];
  readonly showsPlumbing: boolean;
}

function LiveDiagram(
  { hierarchy, world, followed, ran, showsPlumbing }: LiveDiagramProps,
): JSX.Element | null {
  const diagrams = useLoaded(() => import("../screens/classes/diagram_view.tsx"), "diagram");
  const [namesOnly, setNamesOnly] = useState(true);
  const lit = ran.map((id) => id.split("."))
    .filter(([owner, name]) => showsPlumbing || !hierarchy.isPlumbing(owner, name))
    .map(([owner]) => owner);
  return diagrams === undefined ? null : (
    <diagrams.DiagramView
      hierarchy={hierarchy}
      choice={{ world, namesOnly, plumbing: showsPlumbing }}
      opensAt={followed}
      lit={[...new Set(lit)].sort()}
    >
      <label class="row">
        <input type="checkbox" checked={namesOnly} onChange={() => setNamesOnly(!namesOnly)} />
        Names only
      </label>
      <span class="faint">Running code lights up.</span>
    </diagrams.DiagramView>
  );
}
