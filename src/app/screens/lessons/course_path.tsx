import type { JSX } from "preact";
import { linkTo } from "../../shell/route.ts";

/** One part of the way from a first lesson to a game of one's own. */
export interface Leg {
  readonly title: string;
  readonly about: string;
  readonly link?: { readonly label: string; readonly route: string };
  readonly cards: readonly JSX.Element[];
}

/** The whole way at a glance, and then each leg with its cards. */
export function CoursePath({ legs }: { legs: readonly Leg[] }): JSX.Element {
  const idOf = (at: number): string => `leg-${at + 1}`;
  const goTo = (at: number): void => {
    const heading = document.getElementById(idOf(at));
    heading?.scrollIntoView();
    heading?.focus();
  };
  return (
    <>
      {legs.length > 1 && (
        <nav class="course-path" aria-label="The course">
          {legs.map(({ title }, at) => (
            <button key={title} type="button" onClick={() => goTo(at)}>
              <span class="leg-number">{at + 1}</span>
              {title}
            </button>
          ))}
        </nav>
      )}
      {legs.map(({ title, about, link, cards }, at) => (
        <section key={title} class="stack" aria-labelledby={idOf(at)}>
          <header class="row">
            <h2 id={idOf(at)} tabIndex={-1}>{title}</h2>
            <p class="faint grow lessons-key">{about}</p>
            {link && <a class="button" href={linkTo(link.route)}>{link.label}</a>}
          </header>
          <div class="lesson-cards">{cards}</div>
        </section>
      ))}
    </>
  );
}
