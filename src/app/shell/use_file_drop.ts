import { useLayoutEffect, useRef } from "preact/hooks";

/** Hands over any file that is dropped on the page, instead of letting the browser open it. */
export function useFileDrop(onFile: (file: File) => void): void {
  const latest = useRef(onFile);
  latest.current = onFile;
  useLayoutEffect(() => {
    const listening = new AbortController();
    const claim = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) latest.current(file);
    };
    addEventListener("dragover", claim, { signal: listening.signal });
    addEventListener("drop", claim, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
