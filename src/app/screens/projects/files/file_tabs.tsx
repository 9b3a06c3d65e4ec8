import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MAIN_FILE } from "../../../../compiler/code.ts";
import { isCodePath } from "../../../../formats/project/files.ts";
import { Icon } from "../../../shell/icon.tsx";
import { notify } from "../../../shell/notices.tsx";
import type { Buffers } from "../../../editor/buffers.ts";

interface FileTabsProps {
  readonly paths: readonly string[];
  readonly buffers: Buffers;
}

/** A tab for each file that has been opened. When the shown file goes, a neighbour takes its place. */
export function FileTabs({ paths, buffers }: FileTabsProps): JSX.Element {
  const { path: shown } = buffers;
  const opened = useRef(new Set<string>()).current.add(shown);
  const tabs = [...opened].filter((path) => paths.includes(path));
  const strip = useRef<HTMLElement>(null);
  const isGone = !paths.includes(shown);
  useLayoutEffect(() => {
    if (!isGone || paths.length === 0) return;
    if (document.activeElement === buffers.view.contentDOM) {
      // Otherwise the next key would be typed into a file that the learner did not choose.
      buffers.view.contentDOM.blur();
      notify(`${shown} has been renamed or deleted somewhere else, such as in another tab.`);
    }
    buffers.open(tabs.at(-1) ?? firstOf(paths));
  }, [isGone, paths.length]);
  useLayoutEffect(() => {
    const tab = strip.current!.querySelector<HTMLElement>(".is-shown");
    if (tab) {
      strip.current!.scrollLeft = tab.offsetLeft + tab.offsetWidth - strip.current!.clientWidth;
    }
  }, [shown]);
  const close = (): void => {
    opened.delete(shown);
    const at = tabs.indexOf(shown);
    buffers.open(tabs[at + 1] ?? tabs[at - 1]);
  };
  return (
    <nav class="file-tabs" aria-label="Open files" ref={strip}>
      {tabs.map((path) => (
        <span key={path} class={path === shown ? "is-shown" : ""}>
          <button
            type="button"
            class="quiet"
            title={path}
            aria-current={path === shown}
            onClick={() => buffers.open(path)}
          >
            {tabs.some((it) => it !== path && nameIn(it) === nameIn(path)) ? path : nameIn(path)}
            <ErrorMark path={path} buffers={buffers} />
          </button>
          {path === shown && tabs.length > 1 && (
            <button type="button" class="quiet" aria-label={`Close ${path}`} onClick={close}>
              <Icon name="close" />
            </button>
          )}
        </span>
      ))}
    </nav>
  );
}

/** How many errors a file has, or a folder. */
export function ErrorMark(
  { path, buffers }: { path: string; buffers: Buffers },
): JSX.Element | null {
  const { length } = (buffers.diagnostics ?? []).filter(({ file, severity }) =>
    severity === "error" && `${file}/`.startsWith(`${path}/`)
  );
  return length === 0 ? null : <b class="error-mark" title="Errors">{length}</b>;
}

export function nameIn(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The file to show when none has been asked for. */
export function firstOf(paths: readonly string[]): string {
  return paths.includes(MAIN_FILE) ? MAIN_FILE : paths.find(isCodePath) ?? paths[0] ?? MAIN_FILE;
}
