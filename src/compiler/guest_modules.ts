import { MAIN_FILE, resolvePath } from "./code.ts";
import type { Exports } from "./traced_modules.ts";

type Require = (specifier: string) => Exports;
type Bodies = Readonly<Record<string, (exports: Exports, require: Require) => void>>;

/** Runs a learner's files as modules, each once, in the order that their imports ask for. */
export class GuestModules {
  /** The files to start from, in place of the program's own, such as one test file. */
  entries: readonly string[] | undefined;
  /** What each file that has run exports, by its path. */
  readonly loaded = new Map<string, Exports>();

  run(bodies: Bodies, ownEntries: readonly string[], requireOurs: Require): void {
    const load = (path: string): Exports => {
      if (!this.loaded.has(path)) {
        this.loaded.set(path, {});
        bodies[path](
          this.loaded.get(path)!,
          (specifier) =>
            specifier.startsWith(".") ? load(resolvePath(specifier, path)) : requireOurs(specifier),
        );
      }
      return this.loaded.get(path)!;
    };
    this.loaded.clear();
    (this.entries ?? ownEntries).forEach(load);
  }

  /** Stands in for `import.meta`. */
  metaOf(path: string): { readonly main: boolean } {
    return { main: path === MAIN_FILE && (this.entries?.includes(path) ?? true) };
  }
}
