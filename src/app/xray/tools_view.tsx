import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Playback } from "../../runs/playback.ts";
import type { WorldScene } from "../../scenes/world_scene.ts";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import type { MemberInfo } from "../../xray/source_index.ts";
import { whyNotSwitchOff } from "../../xray/what_if.ts";
import { addBreak } from "./add_break.ts";
import { CreateForm } from "./create_form.tsx";

interface ToolsViewProps {
  readonly playback: Playback;
  readonly scene: WorldScene;
  readonly hierarchy: Hierarchy;
  readonly onWhatIf: (id: string) => void;
}

/** What can be done to a whole world: make an object, set a break, switch off an override. */
export function ToolsView({ playback, scene, hierarchy, onWhatIf }: ToolsViewProps): JSX.Element {
  const kinds = playback.opening?.kinds ?? [];
  const classes = [...new Set(kinds.flatMap((kind) => hierarchy.chainOf(kind)))]
    .sort((a, b) => a.name.localeCompare(b.name));
  const methods = classes.flatMap(({ members }) => members)
    .filter(({ kind, isAbstract, owner, name }) =>
      kind !== "field" && !isAbstract && !hierarchy.isPlumbing(owner, name)
    );
  return (
    <div class="xray-tools">
      <CreateForm playback={playback} scene={scene} classes={classes} />
      <MemberForm
        title="Break on a method"
        action="Pause when it runs"
        members={methods}
        onChoose={({ id }) => addBreak(playback, id)}
      >
        The run stops as soon as any object runs it, and shows that call.
      </MemberForm>
      <MemberForm
        title="What if?"
        action="Replay without it"
        members={methods.filter((member) => whyNotSwitchOff(member, hierarchy) === undefined)}
        onChoose={({ id }) => onWhatIf(id)}
      >
        Switch off one override, and watch the same seed with and without it.
      </MemberForm>
    </div>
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
