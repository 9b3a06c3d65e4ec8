// A project is stored as one entry for each file, so two tabs on different files never conflict.
import * as v from "valibot";
import {
  PACKED_CONTENT,
  PACKED_FILES,
  type PackedContent,
} from "../../../../formats/project/packed.ts";
import type { EntryFormat } from "../../../storage/format.ts";
import { LARGE } from "../../../storage/store.ts";

export const PROJECT_PREFIX = `${LARGE}project/`;

const HEADING = v.object({
  name: v.string(),
  /** When it was made or last opened, in milliseconds since 1970. */
  opened: v.number(),
  isDeleted: v.optional(v.boolean()),
});
const VERSION = v.object({ label: v.string(), files: PACKED_FILES });
/** `after` is the time of the newest version when the file moved. */
const MOVES = v.array(v.object({ after: v.number(), from: v.string(), to: v.string() }));

export type Moves = v.InferOutput<typeof MOVES>;
export type Heading = v.InferOutput<typeof HEADING>;
/** The files of text as they once were. */
export type Version = v.InferOutput<typeof VERSION>;

export function headingFormat(id: string): EntryFormat<Heading | null> {
  return {
    name: PROJECT_PREFIX + id,
    title: "A project",
    version: 1,
    initial: null,
    read: (value) => v.parse(HEADING, value),
    preview: (heading) => heading?.name ?? "",
    gist: (heading) => heading?.name,
    merge: (present, incoming) =>
      present && incoming
        ? {
          name: incoming.name,
          opened: present.opened,
          isDeleted: present.isDeleted && incoming.isDeleted || undefined,
        }
        : incoming,
  };
}

export function fileFormat(id: string, path: string): EntryFormat<PackedContent | null> {
  return {
    name: `${PROJECT_PREFIX}${id}/file/${path}`,
    title: path,
    version: 1,
    initial: null,
    isPart: true,
    read: (value) => v.parse(PACKED_CONTENT, value),
    preview: (content) => typeof content === "string" ? content : "(not plain text)",
  };
}

export function versionFormat(id: string, time: string): EntryFormat<Version | null> {
  return {
    name: `${PROJECT_PREFIX}${id}/version/${time}`,
    title: "An earlier version",
    version: 1,
    initial: null,
    isPart: true,
    read: (value) => v.parse(VERSION, value),
    preview: (version) => Object.keys(version?.files ?? {}).join("\n"),
  };
}

/** The new paths of files that no version holds, such as pictures, oldest first. */
export function movesFormat(id: string): EntryFormat<Moves> {
  return {
    name: `${PROJECT_PREFIX}${id}/moves`,
    title: "Pictures that were renamed",
    version: 1,
    initial: [],
    isPart: true,
    read: (value) => v.parse(MOVES, value),
    preview: (moves) => moves.map(({ from, to }) => `${from} to ${to}`).join("\n"),
    merge: (present, incoming) =>
      [...new Map([...present, ...incoming].map((it) => [JSON.stringify(it), it])).values()]
        .sort((a, b) => a.after - b.after),
  };
}

/** The project that an entry belongs to, and the entry's format. */
export function projectEntryAt(
  name: string,
): { id: string; format: EntryFormat<unknown> } | undefined {
  if (!name.startsWith(PROJECT_PREFIX)) return undefined;
  const [id, kind, ...rest] = name.slice(PROJECT_PREFIX.length).split("/");
  if (kind === undefined) return { id, format: headingFormat(id) };
  if (kind === "file") return { id, format: fileFormat(id, rest.join("/")) };
  if (kind === "moves") return { id, format: movesFormat(id) };
  return kind === "version" ? { id, format: versionFormat(id, rest.join("/")) } : undefined;
}

/** What follows a prefix in each name that has it. */
export function namesBelow(names: readonly string[], prefix: string): string[] {
  return names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
}
