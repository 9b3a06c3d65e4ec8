import type { ComponentChildren, JSX } from "preact";
import { pictureUrl } from "../../scenes/art.ts";
import { linkTo } from "./route.ts";

/** Fills a screen with what went wrong, and a way on. */
export function Problem(
  { title, children, back = "" }: { title: string; children: ComponentChildren; back?: string },
): JSX.Element {
  return (
    <div class="page problem" role="alert">
      <img src={pictureUrl("guest")} alt="" width={96} height={96} />
      <h1>{title}</h1>
      <p>{children}</p>
      <a class="button primary" href={linkTo(back)}>{back ? "Go on" : "Go to the start"}</a>
    </div>
  );
}
