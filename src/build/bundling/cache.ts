import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { digestOf } from "./digest.ts";
import { listFiles, PACKAGES_ROOT, readProjectFile } from "./project_files.ts";

const FOLDER = join(PACKAGES_ROOT, ".cache", "heirloom");
/** Of each kind, so that copies of the project that share their packages do not evict each other. */
const ENTRIES_KEPT = 3;

/** What a cached value is made from, as paths from the top of the project. */
export interface Ingredients {
  readonly folders: readonly string[];
  readonly files: readonly string[];
}

/** The place on disk for one JSON value. Its name changes whenever an ingredient does. */
export class CacheEntry<Value> {
  private readonly path: string;

  constructor(private readonly kind: string, { folders, files }: Ingredients) {
    const paths = folders.flatMap((folder) => listFiles(folder, "").map((it) => `${folder}/${it}`));
    const digest = digestOf([...paths, ...files].flatMap((path) => [path, readProjectFile(path)]));
    this.path = join(FOLDER, `${kind}-${digest}.json`);
  }

  read(): Value | undefined {
    try {
      return JSON.parse(readFileSync(this.path, "utf8"));
    } catch {
      return undefined;
    }
  }

  /** Gives the value back. */
  write(value: Value): Value {
    try {
      mkdirSync(FOLDER, { recursive: true });
      // It is renamed into place, so that another Heirloom never reads half of it.
      const draft = join(FOLDER, `${crypto.randomUUID()}.draft`);
      writeFileSync(draft, JSON.stringify(value));
      renameSync(draft, this.path);
      this.removeOldEntries();
    } catch {
      // A folder that cannot be written to only means making the value again next time.
    }
    return value;
  }

  private removeOldEntries(): void {
    const newestFirst = readdirSync(FOLDER).filter((name) => name.startsWith(`${this.kind}-`))
      .map((name) => join(FOLDER, name))
      .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
    for (const path of newestFirst.slice(ENTRIES_KEPT)) rmSync(path);
  }
}
