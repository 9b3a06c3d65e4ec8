import type { JSX } from "preact";
import { renderSVG } from "uqr";

const QUIET_BORDER = 3;

export function QrCode({ address, label }: { address: string; label: string }): JSX.Element {
  const picture = encodeURIComponent(renderSVG(address, { border: QUIET_BORDER }));
  return <img class="share-code" src={`data:image/svg+xml,${picture}`} alt={label} />;
}
