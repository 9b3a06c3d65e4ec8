import type { JSX } from "preact";
import type { Playback } from "../../runs/playback.ts";
import { type DispatchFilter, isFilteredOut } from "../../xray/dispatch.ts";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import type { Inspection } from "../../xray/inspection.ts";
import { type Layer, layersOf } from "../../xray/layers.ts";
import type { MemberInfo } from "../../xray/source_index.ts";
import type { Value } from "../../xray/value.ts";
import { Icon } from "../shell/icon.tsx";
import { LayerList } from "./layer_list.tsx";

interface ObjectViewProps {
  readonly playback: Playback;
  readonly hierarchy: Hierarchy;
  readonly inspection: Inspection;
  readonly isGone: boolean;
  readonly filter: DispatchFilter;
  readonly onOpenMember: (id: string) => void;
}

/** One object inside one outline, with a layer for each class in its chain, and statics outside. */
export function ObjectView(
  { playback, hierarchy, inspection, isGone, filter, onOpenMember }: ObjectViewProps,
): JSX.Element {
  const { follow = 0, inspect = { actor: follow, fields: [] } } = playback.watching ?? {};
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
    void playback.watch(
      actor === undefined
        ? { ...playback.watching, inspect: { ...inspect, fields: [...inspect.fields, field] } }
        : { ...playback.watching, follow: actor, inspect: undefined },
    );
  const goBack = (): void =>
    void playback.watch({
      ...playback.watching,
      inspect: { ...inspect, fields: inspect.fields.slice(0, -1) },
    });
  const statics = partOf(layers, "class").filter((it) => it.fields.length + it.methods.length > 0);
  const listProps = { onOpenMember, onOpenValue: open, saysWhenEmpty: !filter.only?.length };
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
            ? "is not in the world now. This is how it last looked."
            : `is one object, in ${layers.length} ${layers.length === 1 ? "layer" : "layers"}`}
        </span>
      </header>
      <div class="object-parts" key={subject.text}>
        <LayerList layers={partOf(layers, "object")} {...listProps} />
        {statics.length > 0 && (
          <section class="statics">
            <p class="faint">Static: in the class, not in this object</p>
            <LayerList layers={statics} {...listProps} saysWhenEmpty={false} />
          </section>
        )}
      </div>
    </div>
  );
}

/** The layers with only those members that an object has, or only those that its classes keep. */
function partOf(layers: readonly Layer[], holder: "object" | "class"): Layer[] {
  const belongs = ({ member }: { member?: MemberInfo }): boolean =>
    holder === (member?.isStatic ? "class" : "object");
  return layers.map(({ className, fields, methods }) => ({
    className,
    fields: fields.filter(belongs),
    methods: methods.filter(belongs),
  }));
}
