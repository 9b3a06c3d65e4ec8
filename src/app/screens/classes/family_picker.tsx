import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Hierarchy } from "../../../xray/hierarchy.ts";
import { type DiagramChoice, familiesIn } from "../../../xray/uml/choice.ts";

interface FamilyPickerProps {
  readonly hierarchy: Hierarchy;
  readonly choice: DiagramChoice;
  readonly onChoose: (family: string | undefined) => void;
}

/** Narrows a diagram to one class and those below it. */
export function FamilyPicker({ hierarchy, choice, onChoose }: FamilyPickerProps): JSX.Element {
  const families = useMemo(() => familiesIn(hierarchy, choice), [
    hierarchy,
    JSON.stringify(choice),
  ]);
  return (
    <select
      aria-label="Family"
      value={families.find((name) => name === choice.family) ?? ""}
      onChange={({ currentTarget }) => onChoose(currentTarget.value || undefined)}
    >
      <option value="">Every family</option>
      {families.map((name) => <option key={name} value={name}>{name}'s family</option>)}
    </select>
  );
}
