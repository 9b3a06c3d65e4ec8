import { useLayoutEffect, useRef } from "preact/hooks";

/** Hands over any file that is dropped on the page, instead of letting the browser open it. */
export function useFileDrop(onFile: (file: File) => void): void {
  useDrop(({ dataTransfer }) => dataTransfer!.files[0] && onFile(dataTransfer!.files[0]));
}

/** The same for a screen that takes many files, or folders. */
export function useDrop(onDrop: (event: DragEvent) => void): void {
  const latest = useRef(onDrop);
  latest.current = onDrop;
  useLayoutEffect(() => {
    const listening = new AbortController();
    const claim = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") latest.current(event);
    };
    addEventListener("dragover", claim, { signal: listening.signal });
    addEventListener("drop", claim, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
