import type { JSX } from "preact";
import type { ClassInfo } from "../../xray/source_index.ts";

interface ChainPickerProps {
  readonly chain: readonly ClassInfo[];
  readonly chosen: ClassInfo;
  readonly onChoose: (info: ClassInfo) => void;
}

/** A class and its ancestors as buttons: "Twinpod extends Slinger extends Plant". */
export function ChainPicker({ chain, chosen, onChoose }: ChainPickerProps): JSX.Element {
  return (
    <ol class="class-chain">
      {chain.map((info, index) => (
        <li key={info.name}>
          {index > 0 && <span class="faint">extends</span>}
          <button type="button" aria-pressed={info === chosen} onClick={() => onChoose(info)}>
            {info.isAbstract ? <i>{info.name}</i> : info.name}
          </button>
        </li>
      ))}
    </ol>
  );
}
