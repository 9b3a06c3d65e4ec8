// Decides what kind of download a folder is, and who owns each entry at its top.
import {
  entriesIn,
  type Entry,
  filesInside,
  type HandedFile,
  isFolder,
  isFolderOrZip,
  isZip,
} from "./entries.ts";
import { readFilePiece } from "./file_piece.ts";
import { isOneProject } from "./project_piece.ts";
import { canvasLabels, couldBeCanvas } from "./sites/canvas.ts";
import { moodleLabel } from "./sites/moodle.ts";
import type { Label } from "./sites/site.ts";
import { type Gathering, taskNamedBy } from "./task_names.ts";

/** Folders and zips that only wrap a download are opened this deep. */
const MAX_WRAPPERS = 6;

/** One owner's files in one download, by the paths that the owner gave them. */
export interface Share {
  /** A course site's label, or else the name of the entry. */
  readonly owner: Label | string;
  readonly files: readonly HandedFile[];
  /** It is a single file at the top of a plain folder. */
  readonly isLoose?: boolean;
}

/** The shares in a folder or zip that the teacher gave. `name` is for one that is a single project. */
export async function sharesIn(
  name: string,
  files: readonly HandedFile[],
  gathering: Gathering,
): Promise<Share[]> {
  return await siteSharesIn(entriesIn(files), isZip(name), 0) ??
    await plainSharesIn(name, files, gathering, 0);
}

/** The shares in files and zips that the teacher gave one by one. */
export async function sharesAmong(
  files: readonly HandedFile[],
  gathering: Gathering,
): Promise<Share[]> {
  const entries = files.map((it) => ({ name: it.path, files: [it] }));
  const fromSite = await siteSharesIn(entries, false, 0);
  if (fromSite) return fromSite;
  const shares: Share[] = [];
  for (const entry of entries) {
    const inside = isZip(entry.name) ? await insideOrNothing(entry) : [];
    const own = inside.length > 0
      ? await sharesIn(entry.name, inside, gathering)
      : [{ ...plainShare(entry), owner: entry.files[0].file }];
    shares.push(...entries.length > 1 && inside.length > 0 ? asOneOfSeveral(entry.name, own) : own);
  }
  return shares;
}

/** Of several folders or zips that were given, one with a single share in it is that student's own. */
export function asOneOfSeveral(name: string, shares: readonly Share[]): readonly Share[] {
  const [{ owner, files }] = shares;
  return shares.length === 1 && typeof owner === "string" ? [{ owner: name, files }] : shares;
}

/** Undefined unless the entries are a course site's download, or only wrap such downloads. */
async function siteSharesIn(
  entries: readonly Entry[],
  isInZip: boolean,
  depth: number,
): Promise<Share[] | undefined> {
  const labels = labelsOf(entries.map(({ name }) => name));
  const site = siteOf(labels);
  const wrapped = site === "Moodle" ? undefined : await wrappedSharesIn(entries, depth);
  // The name of a lone folder or zip is the teacher's, unless it is a zip that Canvas zipped again.
  const isTeachers = site === "Canvas" && entries.length === 1 &&
    (isFolder(entries[0]) || isZip(entries[0].name) && !isInZip);
  if (wrapped || site === undefined || isTeachers) return wrapped;
  const owned = entries.map((entry, at) => ({
    entry,
    label: labels[at]?.site === site ? labels[at] : undefined,
  }));
  const byOwner = Map.groupBy(owned, (it) => it.label ? `${it.label.id} ${it.label.student}` : it);
  return [...byOwner.values()].map((own) =>
    own[0].label === undefined ? plainShare(own[0].entry) : {
      owner: { ...own[0].label, isLate: own.some(({ label }) => label!.isLate) },
      files: own.flatMap(({ entry, label }) => entry.files.map((it) => unlabelled(it, label!))),
    }
  );
}

/** A site's label comes before anything that a student wrote, so the one that ends first is true. */
function labelsOf(names: readonly string[]): (Label | undefined)[] {
  return canvasLabels(names).map((canvas, at) => {
    const labels = [moodleLabel(names[at]), canvas].filter((it) => it !== undefined);
    return labels.toSorted((a, b) => a.length - b.length)[0];
  });
}

/** The site that labelled at least half of the entries. A teacher may have added a few others. */
function siteOf(labels: readonly (Label | undefined)[]): Label["site"] | undefined {
  const bySite = Map.groupBy(labels.filter((it) => it !== undefined), ({ site }) => site);
  const [site, own] = [...bySite].find(([, own]) => own.length * 2 >= labels.length) ?? [];
  return site === "Canvas" && !couldBeCanvas(own!) ? undefined : site;
}

function unlabelled(file: HandedFile, { length, upload, isTyped }: Label): HandedFile {
  const path = file.path.slice(length).replace(/^\//, "") || file.path;
  return { ...file, path, upload, isTyped: isTyped && /\.html?$/i.test(path) };
}

/** Every folder and zip must be a site's download, and no file beside them may be a student's. */
async function wrappedSharesIn(
  entries: readonly Entry[],
  depth: number,
): Promise<Share[] | undefined> {
  if (depth === MAX_WRAPPERS || !entries.some(isFolderOrZip)) return undefined;
  const shares: Share[] = [];
  for (const entry of entries) {
    const own = isFolderOrZip(entry)
      ? await siteSharesIn(entriesIn(await insideOrNothing(entry)), isZip(entry.name), depth + 1)
      : labelsOf([entry.name])[0] || await isWork(entry)
      ? undefined
      : [plainShare(entry)];
    if (own === undefined) return undefined;
    shares.push(...own);
  }
  return shares;
}

/** With no site to say whose they are, each entry at the top is one student's. */
async function plainSharesIn(
  name: string,
  files: readonly HandedFile[],
  gathering: Gathering,
  depth: number,
): Promise<Share[]> {
  if (await isOneProject(files, gathering)) return [{ owner: name, files }];
  const entries = entriesIn(files);
  const work: Entry[] = [];
  for (const entry of entries) if (await isWork(entry)) work.push(entry);
  // One file for each of some exercises is one student's. Copies of one name may be a whole class's.
  const tasks = work.map((it) => isFolderOrZip(it) ? undefined : taskNamedBy(it.name, gathering));
  if (tasks.length > 0 && tasks.every(Boolean) && new Set(tasks).size === tasks.length) {
    return [{ owner: name, files }];
  }
  const [only] = work;
  const isWrapper = work.length === 1 && isFolderOrZip(only) && depth < MAX_WRAPPERS;
  const inside = isWrapper ? await insideOrNothing(only) : [];
  const within = inside.length > 0
    ? await plainSharesIn(only.name, inside, gathering, depth + 1)
    : [];
  let students = 0;
  for (const { isLoose, files } of within) {
    if (!isLoose || await isWork({ name: files[0].path, files })) students++;
  }
  return entries.flatMap((it) => it === only && students > 1 ? within : [plainShare(it)]);
}

function plainShare(entry: Entry): Share {
  const { name, files } = entry;
  if (!isFolder(entry)) return { owner: name, files, isLoose: !isZip(name) };
  return {
    owner: name,
    files: files.map((it) => ({ ...it, path: it.path.slice(name.length + 1) })),
  };
}

async function isWork(entry: Entry): Promise<boolean> {
  return isFolderOrZip(entry) || (await readFilePiece(entry.files[0])).kind !== "attachment";
}

/** A zip that cannot be opened is read again as a student's, and says why then. */
function insideOrNothing(entry: Entry): Promise<HandedFile[]> {
  return filesInside(entry).catch(() => []);
}
