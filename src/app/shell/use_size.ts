import { useLayoutEffect, useState } from "preact/hooks";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The room inside an element's border, kept up to date. Scroll bars do not change it. */
export function useSize(element: { current: HTMLElement | null }): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const { current } = element;
    const observer = new ResizeObserver(() => {
      const { offsetWidth, offsetHeight, clientLeft, clientTop } = current!;
      setSize({
        width: offsetWidth - 2 * clientLeft - 1,
        height: offsetHeight - 2 * clientTop - 1,
      });
    });
    observer.observe(current!, { box: "border-box" });
    return () => observer.disconnect();
  }, []);
  return size;
}
