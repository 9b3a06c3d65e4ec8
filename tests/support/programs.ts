import { hasPermissions } from "./permissions.ts";

/** The first of these programs that is on the PATH or at one of the given places. */
export function findProgram(names: string[], places: string[] = []): string | undefined {
  if (!hasPermissions) return undefined;
  const folders = (Deno.env.get("PATH") ?? "").split(Deno.build.os === "windows" ? ";" : ":");
  return [...folders.flatMap((folder) => names.map((name) => `${folder}/${name}`)), ...places].find(
    (path) => {
      try {
        return Deno.statSync(path).isFile;
      } catch {
        return false;
      }
    },
  );
}

/** In CI a missing program fails its tests. Elsewhere they are skipped, with a notice. */
export function mustSkip(program: string | undefined, name: string): boolean {
  if (!hasPermissions) return true;
  if (program !== undefined || Deno.env.get("HEIRLOOM_REQUIRE_ALL")) return false;
  console.warn(`NOTICE: ${name} was not found, so the tests that need it are skipped.`);
  return true;
}
