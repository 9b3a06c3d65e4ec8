import { MANUAL } from "built:manual";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { MANUAL_PAGES, type ManualPage } from "../../../authoring/manual.ts";
import { RichText } from "../../prose/rich_text.tsx";
import { linkTo, type ScreenProps } from "../../shell/route.ts";

/** How much of a section is shown on each side of the first word that was sought. */
const EXCERPT_CHARACTERS = 80;

/** `#/manual/PAGE?at=SECTION`: the same pages as in `docs`. */
export function Screen({ route }: ScreenProps): JSX.Element {
  const { parts: [, name = MANUAL[0].name], query } = route;
  const [sought, setSought] = useState("");
  const page = MANUAL.find((it) => it.name === name);
  return (
    <div class="reference-screen manual">
      <h1>Manual</h1>
      <div class="reference">
        <nav aria-label="The pages of the manual">
          <input
            type="search"
            aria-label="Search the manual"
            placeholder="Search"
            value={sought}
            onInput={(event) => setSought(event.currentTarget.value)}
          />
          {Object.entries(MANUAL_PAGES).map(([heading, names]) => (
            <div key={heading} role="group" aria-label={heading}>
              <b>{heading}</b>
              {names.map((it) => (
                <a
                  key={it}
                  href={linkTo(`manual/${it}`)}
                  aria-current={it === name ? "page" : undefined}
                  onClick={() => setSought("")}
                >
                  {MANUAL.find((each) =>
                    each.name === it
                  )!.title}
                </a>
              ))}
            </div>
          ))}
        </nav>
        {sought.trim() !== ""
          ? <Results sought={sought} onChoose={() => setSought("")} />
          : page
          ? <Page key={name} page={page} anchor={query.get("at")} />
          : <p>The manual has no page called “{name}”.</p>}
      </div>
    </div>
  );
}

function Page({ page, anchor }: { page: ManualPage; anchor: string | null }): JSX.Element {
  const article = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const at = page.sections.findIndex((section) => section.anchor === anchor);
    if (at > 0) article.current!.children[at].scrollIntoView();
  }, [anchor]);
  return (
    <article class="stack" ref={article} tabIndex={0} aria-label={page.title}>
      {page.sections.map(({ title, html }, at) => (
        <section key={at} class="stack">
          {at === 0 ? <h2>{title}</h2> : <h3>{title}</h3>}
          <RichText html={html} />
        </section>
      ))}
    </article>
  );
}

/** The sections that have every word, with those whose title has them first. */
function Results({ sought, onChoose }: { sought: string; onChoose: () => void }): JSX.Element {
  const sections = useMemo(() =>
    MANUAL.flatMap((page) =>
      page.sections.map((section) => {
        const text = new DOMParser().parseFromString(section.html, "text/html").body.textContent!;
        return { ...section, page, text: text.replace(/\s+/g, " ") };
      })
    ), []);
  const words = sought.trim().toLowerCase().split(/\s+/);
  const hasAll = (text: string): boolean =>
    words.every((word) => text.toLowerCase().includes(word));
  const found = sections.filter(({ title, text }) => hasAll(`${title} ${text}`))
    .sort((a, b) => Number(hasAll(b.title)) - Number(hasAll(a.title)));
  return (
    <article class="stack" tabIndex={0} aria-label="What was found">
      <p role="status">
        {found.length === 1 ? "One section has" : `${found.length || "No"} sections have`}{" "}
        those words.
      </p>
      {found.map(({ page, title, anchor, text }) => {
        const start = Math.max(0, text.toLowerCase().indexOf(words[0]) - EXCERPT_CHARACTERS);
        return (
          <p key={`${page.name} ${anchor}`}>
            <a href={linkTo(`manual/${page.name}`, { at: anchor })} onClick={onChoose}>
              {title === page.title ? title : `${page.title}: ${title}`}
            </a>
            <br />
            <span class="faint">
              {start > 0 && "…"}
              {text.slice(start, start + 2 * EXCERPT_CHARACTERS)}…
            </span>
          </p>
        );
      })}
    </article>
  );
}
