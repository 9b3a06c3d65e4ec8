import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "../../runs/player.ts";
import type { WorldScene } from "../../scenes/world_scene.ts";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import { whyNotSwitchOff } from "../../xray/layers.ts";
import type { ClassInfo, MemberInfo } from "../../xray/source_index.ts";
import { Icon } from "../shell/icon.tsx";
import { useSlot } from "../storage/slot.ts";
import { useSceneEvents } from "../world/use_scene_events.ts";
import { hiddenMembers } from "./hidden_members.ts";
import { addBreak } from "./member_dialog.tsx";

interface ToolsViewProps {
  readonly player: Player;
  readonly scene: WorldScene;
  readonly hierarchy: Hierarchy;
  readonly onWhatIf: (id: string) => void;
}

/** What can be done to a whole world: make an object, set a break, switch off an override. */
export function ToolsView({ player, scene, hierarchy, onWhatIf }: ToolsViewProps): JSX.Element {
  const hidden = useSlot(hiddenMembers);
  const [refusal, setRefusal] = useState<string>();
  const kinds = player.report?.kinds ?? [];
  const classes = [...new Set(kinds.flatMap((kind) => hierarchy.chainOf(kind)))]
    .sort((a, b) => a.name.localeCompare(b.name));
  const methods = classes.flatMap(({ members }) => members)
    .filter(({ kind, isAbstract, owner, name }) =>
      kind !== "field" && !isAbstract && !hierarchy.isPlumbing(owner, name)
    );
  const tryWhatIf = (member: MemberInfo): void => {
    const why = whyNotSwitchOff(member, hierarchy);
    setRefusal(why);
    if (why === undefined) onWhatIf(member.id);
  };
  return (
    <div class="xray-tools">
      <CreateForm player={player} scene={scene} classes={classes} />
      <MemberForm
        title="Break on a method"
        action="Pause when it runs"
        members={methods}
        onChoose={({ id }) => addBreak(player, id)}
      >
        The run stops as soon as any object runs it, and shows that call.
      </MemberForm>
      <MemberForm
        title="What if?"
        action="Replay without it"
        members={methods.filter((member) => hierarchy.overriddenBy(member))}
        onChoose={tryWhatIf}
      >
        Switch off one override, and watch the same seed with and without it.
      </MemberForm>
      {refusal && <p class="warning" role="alert">{refusal}</p>}
      {hidden.length > 0 && (
        <section class="card stack">
          <h3>Hidden methods and fields</h3>
          <div class="row">
            {hidden.map((id) => (
              <button
                key={id}
                type="button"
                onClick={() => hiddenMembers.update((ids) => ids.filter((it) => it !== id))}
              >
                Show <code>{id}</code>
              </button>
            ))}
          </div>
        </section>
      )}
    </div>
  );
}

function CreateForm(
  { player, scene, classes }: { player: Player; scene: WorldScene; classes: readonly ClassInfo[] },
): JSX.Element {
  const kinds = player.report?.kinds ?? [];
  const [kind, setKind] = useState(kinds[0]);
  const [place, setPlace] = useState({ x: 0, y: 0 });
  useSceneEvents(scene, {
    click: (point, event) => {
      event.preventDefault();
      setPlace(scene.toWorld(point));
    },
  });
  const create = (event: SubmitEvent): void => {
    event.preventDefault();
    player.pause();
    void player.command({ type: "create", kind, ...place });
  };
  return (
    <form class="card stack" onSubmit={create}>
      <h3>Make an object</h3>
      <p class="faint">Click the scene to choose its place. Then watch its constructors run.</p>
      <div class="row">
        <select
          aria-label="Class"
          value={kind}
          onChange={(event) => setKind(event.currentTarget.value)}
        >
          {classes.map(({ name, isAbstract }) => (
            <option key={name} value={name} disabled={!kinds.includes(name)}>
              {name}
              {isAbstract && " (abstract)"}
            </option>
          ))}
        </select>
        {(["x", "y"] as const).map((axis) => (
          <label key={axis} class="row">
            {axis}
            <input
              class="xray-number"
              type="number"
              required
              value={place[axis]}
              onChange={(event) =>
                setPlace({ ...place, [axis]: event.currentTarget.valueAsNumber })}
            />
          </label>
        ))}
        <button type="submit">
          <Icon name="plus" />new {kind}()
        </button>
      </div>
    </form>
  );
}

interface MemberFormProps {
  readonly title: string;
  readonly action: string;
  readonly members: readonly MemberInfo[];
  readonly onChoose: (member: MemberInfo) => void;
  readonly children: string;
}

function MemberForm({ title, action, members, onChoose, children }: MemberFormProps): JSX.Element {
  const [id, setId] = useState(members[0]?.id);
  return (
    <section class="card stack">
      <h3>{title}</h3>
      <p class="faint">{children}</p>
      <div class="row">
        <select
          aria-label={title}
          value={id}
          onChange={(event) => setId(event.currentTarget.value)}
        >
          {members.map(({ id }) => <option key={id} value={id}>{id}</option>)}
        </select>
        <button type="button" onClick={() => onChoose(members.find((member) => member.id === id)!)}>
          {action}
        </button>
      </div>
    </section>
  );
}
