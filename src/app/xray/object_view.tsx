import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Player } from "../../runs/player.ts";
import { type DispatchFilter, isFilteredOut } from "../../xray/dispatch.ts";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import type { Inspection } from "../../xray/inspection.ts";
import { type Layer, layersOf } from "../../xray/layers.ts";
import { keyOf } from "../../xray/source_index.ts";
import type { Value } from "../../xray/value.ts";
import { Icon } from "../shell/icon.tsx";

interface ObjectViewProps {
  readonly player: Player;
  readonly hierarchy: Hierarchy;
  readonly inspection: Inspection;
  readonly isGone: boolean;
  readonly filter: DispatchFilter;
  readonly onOpenMember: (id: string) => void;
}

/** One object inside one outline, with a layer for each class in its chain. */
export function ObjectView(
  { player, hierarchy, inspection, isGone, filter, onOpenMember }: ObjectViewProps,
): JSX.Element {
  const { follow = 0, inspect = { actor: follow, fields: [] } } = player.watching ?? {};
  const { subject } = inspection;
  const isEngine = hierarchy.isEngineClass(subject.className ?? "");
  const isShown = (owner: string, name: string): boolean =>
    !isFilteredOut(filter, owner, name) &&
    (filter.showsPlumbing === true || isEngine || !hierarchy.isPlumbing(owner, name));
  const layers = layersOf(inspection, hierarchy).map(({ className, fields, methods }): Layer => ({
    className,
    fields: fields.filter(({ name, member }) => isShown(className, member?.name ?? name)),
    methods: methods.filter(({ member }) => isShown(className, member.name)),
  }));
  const open = (field: string, { actor }: Value): void =>
    void player.watch(
      actor === undefined
        ? { ...player.watching, inspect: { ...inspect, fields: [...inspect.fields, field] } }
        : { ...player.watching, follow: actor, inspect: undefined },
    );
  const goBack = (): void =>
    void player.watch({
      ...player.watching,
      inspect: { ...inspect, fields: inspect.fields.slice(0, -1) },
    });
  return (
    <div class="object">
      <header class="row">
        {inspect.fields.length > 0 && (
          <button type="button" onClick={goBack}>
            <Icon name="left" />Back
          </button>
        )}
        <h3>{subject.text}</h3>
        <span class="faint">
          {isGone
            ? "is not in the world now. This is the last seen of it."
            : `is one object, in ${layers.length} ${layers.length === 1 ? "layer" : "layers"}`}
        </span>
      </header>
      <ol class="layers" key={subject.text}>
        {layers.toReversed().map(({ className, fields, methods }) => (
          <li key={className} class="layer" data-class={className}>
            <b class="layer-name">{className}</b>
            <div class="layer-fields">
              {fields.map(({ name, value, member }) => (
                <span key={name} class="field" data-field={name}>
                  {member
                    ? (
                      <button
                        type="button"
                        class="field-name"
                        title={`${member.visibility} ${member.isStatic ? "static " : ""}field`}
                        onClick={() => onOpenMember(member.id)}
                      >
                        {member.isStatic && <small>static</small>}
                        {member.name}
                      </button>
                    )
                    : <span class="field-name">{name}</span>}
                  <FieldValue
                    value={value}
                    onOpen={() =>
                      open(name, value)}
                  />
                </span>
              ))}
              {fields.length === 0 && !filter.only?.length && <span class="faint">no fields</span>}
            </div>
            <div class="layer-methods">
              {methods.map(({ member, role }) => (
                <button
                  key={member.id}
                  type="button"
                  class="method"
                  data-role={role}
                  data-member={member.id}
                  onClick={() => onOpenMember(member.id)}
                >
                  <code>{keyOf(member)}{member.kind === "method" && "()"}</code>
                  <small>
                    {member.isAbstract ? "abstract" : role}
                    {member.holdsFunction && ", in a field"}
                  </small>
                </button>
              ))}
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** A value that flashes when it changes, and leads on if it is an object. */
function FieldValue({ value, onOpen }: { value: Value; onOpen: () => void }): JSX.Element {
  const seen = useRef({ text: value.text, changes: 0 });
  if (seen.current.text !== value.text) {
    seen.current = { text: value.text, changes: seen.current.changes + 1 };
  }
  const { changes } = seen.current;
  // A new key makes a new element, which starts the animation again.
  const text = (
    <span key={changes} class={`field-text ${changes > 0 ? "changed" : ""}`}>{value.text}</span>
  );
  if (value.className === undefined) return <span class="field-value">{text}</span>;
  return <button type="button" class="field-value reference" onClick={onOpen}>{text}</button>;
}
