import type { JSX } from "preact";
import { Direction } from "../../core/direction.ts";
import type { ActorView } from "../../core/frame.ts";
import type { Playback } from "../../runs/playback.ts";
import type { Argument } from "../../runs/run_spec.ts";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import type { MemberInfo, Parameter } from "../../xray/source_index.ts";
import { actorLabel, MAX_LISTED_ACTORS } from "./actor_picker.tsx";

interface CallFormProps {
  readonly playback: Playback;
  readonly hierarchy: Hierarchy;
  readonly member: MemberInfo;
  readonly receiver: ActorView;
  readonly onCalled: () => void;
}

type Choice = readonly [label: string, argument: Argument];

/** Calls a method by hand. It goes by name, so the lookup decides which version runs. */
export function CallForm(
  { playback, hierarchy, member, receiver, onCalled }: CallFormProps,
): JSX.Element {
  const { name, parameters } = member;
  const others = (playback.frame?.actors ?? []).filter(({ id }) => id !== receiver.id);
  const choices = parameters.map((parameter) =>
    choicesFor(parameter, [...others, receiver], hierarchy)
  );
  const missing = parameters.find((_, at) => choices[at]?.length === 0);
  if (missing) {
    return (
      <p class="faint">It cannot be called by hand: there is no {missing.type} here to give it.</p>
    );
  }
  const call = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const args = parameters.map(({ type }, at): Argument => {
      const given = String(form.get(String(at)));
      return choices[at]?.[Number(given)][1] ?? (type === "number" ? Number(given) : given);
    });
    playback.pause();
    void playback.command({ type: "call", actor: receiver.id, method: name, args });
    onCalled();
  };
  return (
    <form class="row" onSubmit={call}>
      {parameters.map(({ name, type }, at) => (
        <label key={name} class="row">
          <code>{name}</code>
          {choices[at]
            ? (
              <select name={String(at)}>
                {choices[at].map(([label], index) => (
                  <option key={index} value={index}>{label}</option>
                ))}
              </select>
            )
            : type === "number"
            ? (
              <input
                name={String(at)}
                class="xray-number"
                type="number"
                step="any"
                defaultValue="1"
                required
              />
            )
            : <input name={String(at)} />}
        </label>
      ))}
      <button type="submit" class="primary">Call {name} on {receiver.kind} #{receiver.id}</button>
    </form>
  );
}

/** What can be given for a parameter, or undefined if it is typed in. */
function choicesFor(
  { type }: Parameter,
  actors: readonly ActorView[],
  hierarchy: Hierarchy,
): Choice[] | undefined {
  if (type === "number" || type === "string") return undefined;
  if (type === "boolean") return [["true", true], ["false", false]];
  if (type === "Direction") return Direction.ALL.map(({ name }) => [name, { direction: name }]);
  const fits = ({ kind }: ActorView): boolean =>
    hierarchy.chainOf(kind).some(({ name, interfaces }) =>
      name === type || interfaces.includes(type)
    );
  return actors.filter(fits).slice(0, MAX_LISTED_ACTORS).map((
    actor,
  ) => [actorLabel(actor), { actor: actor.id }]);
}
