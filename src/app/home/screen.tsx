import type { JSX } from "preact";
export function Screen(): JSX.Element {
  return <h1>Heirloom</h1>;
}
