import { SOURCE_INDEX } from "built:index";
import { Hierarchy } from "../../xray/hierarchy.ts";

/** Our own classes: their members, parents and source. */
export const TEXTBOOK: Hierarchy = new Hierarchy(SOURCE_INDEX);
