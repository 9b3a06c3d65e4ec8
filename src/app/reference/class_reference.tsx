import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import { entryFor, listedClasses, type ListedMember } from "../../xray/reference.ts";
import { signatureOf } from "../../xray/signature.ts";
import { GUEST_HOME } from "../../xray/source_index.ts";
import { MarkedWords } from "../shell/marked_words.tsx";
import { WORLD_ENTRIES } from "../world/catalogue/mod.ts";
import { CodeView } from "../code/code_view.tsx";

/** The headings of the list of classes, by their home. */
const HEADINGS = new Map<string, string>([
  [GUEST_HOME, "Your classes"],
  ["core", "For every world"],
  ["arcade", "The game kit"],
  ...WORLD_ENTRIES.map(([name, { title }]) => [name, title] as const),
]);

interface ReferenceProps {
  readonly hierarchy: Hierarchy;
  readonly className: string | undefined;
  /** The name of a member to scroll to. */
  readonly memberName?: string;
  readonly onChoose: (className: string) => void;
}

/** The class reference, made from the doc comments: a list of classes, and the page of one. */
export function ClassReference(props: ReferenceProps): JSX.Element {
  const { hierarchy, className, onChoose } = props;
  const [sought, setSought] = useState("");
  const matches = (name: string): boolean =>
    name.toLowerCase().includes(sought.trim().toLowerCase());
  const found = listedClasses(hierarchy).filter(({ name, members }) =>
    matches(name) || members.some((it) => it.visibility !== "private" && matches(it.name))
  );
  const byHome = Map.groupBy(found, ({ home }) => home);
  return (
    <div class="reference">
      <nav aria-label="Classes">
        <input
          type="search"
          aria-label="Find a class or a member"
          placeholder="Find a name"
          onInput={(event) => setSought(event.currentTarget.value)}
        />
        {found.length === 0 && <p class="faint">Nothing has that in its name.</p>}
        {[...HEADINGS].filter(([home]) => byHome.has(home)).map(([home, heading]) => (
          <div key={home} role="group" aria-label={heading}>
            <b>{heading}</b>
            {byHome.get(home)!.map(({ name }) => (
              <button
                key={name}
                type="button"
                class="quiet"
                aria-pressed={name === className}
                onClick={() => onChoose(name)}
              >
                {name}
              </button>
            ))}
          </div>
        ))}
      </nav>
      {hierarchy.classNamed(className ?? "")
        ? <ClassPage key={className} {...props} className={className!} />
        : (
          <p class="faint">
            {className && `There is no class called ${className}. `}
            Choose a class to read what it is for and what it offers. In the editor, F1 opens the
            class at the cursor.
          </p>
        )}
    </div>
  );
}

function ClassPage(
  { hierarchy, className, memberName, onChoose }: ReferenceProps & { className: string },
): JSX.Element {
  const { info, subclasses, groups, example } = entryFor(className, hierarchy);
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    queueMicrotask(() =>
      page.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "center" })
    );
  }, [memberName]);
  const relatives = (words: string, names: readonly string[]): JSX.Element | false =>
    names.length > 0 && (
      <p class="row">
        <span class="faint">{words}</span>
        {names.map((name) =>
          hierarchy.classNamed(name)
            ? <button key={name} type="button" onClick={() => onChoose(name)}>{name}</button>
            : <code key={name}>{name}</code>
        )}
      </p>
    );
  const kind = info.isEnum
    ? "enum"
    : info.isInterface
    ? "interface"
    : info.isAbstract
    ? "abstract class"
    : "class";
  return (
    <article class="stack" ref={page} tabIndex={0} aria-label={className}>
      <h2>
        <span class="faint">{kind}</span> {className}
      </h2>
      <p>
        <MarkedWords
          text={info.doc || "It has no doc comment yet. Write one between `/**` and `*/` above it."}
        />
      </p>
      {relatives("Extends", hierarchy.chainOf(className).flatMap(({ parent }) => parent ?? []))}
      {relatives("Implements", info.interfaces)}
      {relatives(info.isInterface ? "Is implemented by" : "Is extended by", subclasses)}
      {groups.map(({ owner, members }) => (
        <section key={owner}>
          <h3>{owner === className ? "Its own members" : `Inherited from ${owner}`}</h3>
          <dl>
            {members.map((it) => (
              <Member key={it.member.span.start} {...it} isSought={it.member.name === memberName} />
            ))}
          </dl>
        </section>
      ))}
      {example && (
        <section>
          <h3>An example</h3>
          <CodeView code={example} label={`An example of ${className}`} />
        </section>
      )}
      <details open={example === undefined}>
        <summary>Its source</summary>
        <CodeView
          code={hierarchy.fileText(info.span.file)}
          only={info.span}
          label={`The source of ${className}`}
        />
      </details>
    </article>
  );
}

function Member(
  { member, doc, overrides, isSought }: ListedMember & { isSought: boolean },
): JSX.Element {
  const { visibility, isAbstract, isStatic, kind } = member;
  const words = [
    visibility !== "public" && visibility,
    isStatic && "static",
    isAbstract && "abstract",
    kind === "getter" && "get",
    kind === "setter" && "set",
  ].filter(Boolean).join(" ");
  return (
    <div aria-current={isSought}>
      <dt>
        <code>
          <span class="faint">{words}</span> {signatureOf(member)}
        </code>
        {overrides && <span class="tag">overrides {overrides}'s</span>}
      </dt>
      <dd>
        <MarkedWords text={doc} />
      </dd>
    </div>
  );
}
