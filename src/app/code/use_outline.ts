import { useEffect, useState } from "preact/hooks";
import type { Code } from "../../compiler/code.ts";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import { complain } from "../shell/notices.tsx";
import { adviser } from "./page_adviser.ts";
import { TEXTBOOK } from "./textbook.ts";

const REDRAWING_DELAY_MILLISECONDS = 500;

/** Our classes and the code's, a moment after typing stops. Also the way to have them at once. */
export function useOutline(
  code: Code,
): [Hierarchy | undefined, (code: Code) => Promise<Hierarchy>] {
  const [outline, setOutline] = useState<{ code: Code; hierarchy: Hierarchy }>();
  const redraw = async (code: Code): Promise<Hierarchy> => {
    const hierarchy = TEXTBOOK.with(await adviser.ask("outline", code));
    setOutline({ code, hierarchy });
    return hierarchy;
  };
  useEffect(() => {
    if (outline?.code === code) return;
    const delay = outline ? REDRAWING_DELAY_MILLISECONDS : 0;
    const timer = setTimeout(() => redraw(code).catch(complain), delay);
    return () => clearTimeout(timer);
  }, [code, outline]);
  return [outline?.hierarchy, redraw];
}
