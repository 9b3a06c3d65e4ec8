import type { JSX } from "preact";
import { Icon } from "../../shell/icon.tsx";

export function EditButton({ onClick }: { onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="primary" title="E" onClick={onClick}>
      <Icon name="pencil" />Edit
    </button>
  );
}
