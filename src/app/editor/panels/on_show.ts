import { signal } from "@preact/signals";
import { createContext } from "preact";
import type { Editable } from "../editable.ts";

/** The title of the showing that is in the scene, which is the one that Publish sends. */
export const titleOnShow = signal<string>();

/** What the editor on this screen works on, if there is an editor. */
export const editableOnShow = signal<Editable>();

/** True where code is shown to a class, so that its world or program starts with the X-ray on. */
export const OpensOnXray = createContext(false);
