import type { JSX } from "preact";
import { ClassReference } from "../../reference/class_reference.tsx";
import { TEXTBOOK } from "../../code/textbook.ts";
import { linkTo, navigate, type ScreenProps } from "../../shell/route.ts";

/** `#/reference/Mover?member=step`: what a class is for, and what it offers. */
export function Screen({ route: { parts: [, className], query } }: ScreenProps): JSX.Element {
  return (
    <div class="reference-screen">
      <h1>Class reference</h1>
      <ClassReference
        hierarchy={TEXTBOOK}
        className={className}
        memberName={query.get("member") ?? undefined}
        onChoose={(name) => navigate(linkTo(`reference/${name}`))}
      />
    </div>
  );
}
