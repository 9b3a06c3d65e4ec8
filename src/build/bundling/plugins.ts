import * as esbuild from "esbuild";
import { join } from "node:path";
import { PROJECT_ROOT } from "./project_files.ts";

/** The exports of each `built:` module. Their types are declared in `built/`. */
export type BuiltModules = Readonly<Record<string, Record<string, unknown>>>;

/** A text of this length is worth a name, if it occurs twice. */
const LONG_TEXT = 1_000;

/** A module that exports these values. A project that ten scenes share is written out once. */
export function moduleText(values: Record<string, unknown>): string {
  const [seen, repeated] = [new Set<string>(), new Set<string>()];
  JSON.stringify(values, (_key, value) => {
    if (typeof value === "string" && value.length >= LONG_TEXT) {
      (seen.has(value) ? repeated : seen).add(value);
    }
    return value;
  });
  const names = new Map([...repeated].map((text, at) => [text, `text${at}`]));
  const mark = crypto.randomUUID();
  const literalOf = (value: unknown): string =>
    String(JSON.stringify(value, (_key, it) => names.has(it) ? mark + names.get(it) : it))
      .replace(new RegExp(`"${mark}(\\w+)"`, "g"), "$1");
  return [
    ...[...names].map(([text, name]) => `const ${name} = ${JSON.stringify(text)};`),
    ...Object.entries(values).map(([name, value]) => `export const ${name} = ${literalOf(value)};`),
  ].join("\n");
}

/** Answers imports of `built:` modules with what the build has worked out. A string is the module's own text. */
export function supplying(
  modules: Readonly<Record<string, BuiltModules[string] | string>>,
): esbuild.Plugin {
  return {
    name: "built",
    setup(build): void {
      build.onResolve(
        { filter: /^built:/ },
        ({ path }) => ({
          path,
          namespace: "built",
          external: build.initialOptions.external?.includes(path),
        }),
      );
      build.onLoad({ filter: /./, namespace: "built" }, ({ path }) => {
        const module = modules[path.slice("built:".length)];
        return { contents: typeof module === "string" ? module : moduleText(module) };
      });
    },
  };
}

/** Frames and the X-ray name actors by their classes. No library needs its names kept. */
export const KEEPING_CLASS_NAMES: esbuild.Plugin = {
  name: "class names",
  setup(build): void {
    build.onLoad({ filter: /[\\/]src[\\/](core|worlds)[\\/].*\.ts$/ }, async ({ path }) => {
      const options = { loader: "ts", target: "es2022", keepNames: true } as const;
      return { contents: (await esbuild.transform(await Deno.readTextFile(path), options)).code };
    });
  },
};

/** Leaves `sandbox/late.ts` out of a bundle, which then finds it in a global. */
export const LINKING_LATE: esbuild.Plugin = {
  name: "linking late",
  setup(build): void {
    const path = join(PROJECT_ROOT, "src/build/bundling/late_link.ts");
    build.onResolve({ filter: /\/late\.ts$/ }, () => ({ path }));
  },
};
