import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Layer } from "../../xray/layers.ts";
import { keyOf } from "../../xray/source_index.ts";
import type { Value } from "../../xray/value.ts";

interface LayerListProps {
  readonly layers: readonly Layer[];
  /** Whether a layer that shows no fields says that it has none. */
  readonly saysWhenEmpty: boolean;
  readonly onOpenMember: (id: string) => void;
  readonly onOpenValue: (field: string, value: Value) => void;
}

/** Layers inside one outline, the oldest ancestor's at the top. */
export function LayerList(
  { layers, saysWhenEmpty, onOpenMember, onOpenValue }: LayerListProps,
): JSX.Element {
  return (
    <ol class="layers">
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
                    onOpenValue(name, value)}
                />
              </span>
            ))}
            {fields.length === 0 && saysWhenEmpty && <span class="faint">no fields</span>}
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
                  {member.isStatic && member.visibility === "private" && "private "}
                  {member.isAbstract ? "abstract" : role}
                  {member.holdsFunction && ", in a field"}
                </small>
              </button>
            ))}
          </div>
        </li>
      ))}
    </ol>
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
  return <button type="button" class="field-value is-reference" onClick={onOpen}>{text}</button>;
}
