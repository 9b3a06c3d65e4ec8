const WORD = /[\p{L}\p{M}]+/gu;
/** Between the humps of `madeByDev` and `DPatel`. */
const HUMP_EDGE = /(?=\p{Lu})(?<=\p{Ll}\p{M}?)|(?=\p{Lu}\p{Ll})(?<=\p{Lu})/u;
/** With an initial beside it, a shorter part is too often a word: Bo Xu would lose "box". */
const SHORTEST_PART_WITH_INITIAL = 4;

/** The ways in which somebody writes their name in code: `Dev`, `DevPatel`, `pateldev`, `dpatel`. */
export class NameForms {
  /** These count only as whole humps, so that Ada is not found in Canada. */
  private readonly short: ReadonlySet<string>;
  /** These count wherever they are. */
  private readonly joined: readonly string[];

  constructor(private readonly name: string) {
    const words = folded(name).match(WORD) ?? [];
    const parts = words.filter(({ length }) => length > 1);
    const othersThan = (part: string): string[] => words.filter((it) => it !== part);
    const withInitials = parts.filter(({ length }) => length >= SHORTEST_PART_WITH_INITIAL)
      .flatMap((part) => othersThan(part).flatMap(([initial]) => [initial + part, part + initial]));
    const pairs = parts.flatMap((part) =>
      parts.filter((it) => it !== part).map((other) => part + other)
    );
    // A script with no capitals has no humps, and often no spaces either.
    const caseless = [words.join(""), ...parts]
      .filter((it) => it.length > 1 && it === it.toUpperCase());
    this.short = new Set([...parts, ...withInitials]);
    this.joined = [...pairs, ...caseless];
  }

  replacedIn(text: string, substitute: string): string {
    return text.replace(WORD, (word) => {
      const humps = word.split(HUMP_EDGE);
      let done = "";
      for (let at = 0; at < humps.length;) {
        const count = this.humpsOfNameAt(humps, at);
        done += count > 0 ? substitute : humps[at];
        at += Math.max(count, 1);
      }
      return done;
    });
  }

  /** One part can have several humps, as McDonald has. */
  private humpsOfNameAt(humps: readonly string[], start: number): number {
    const first = folded(humps[start]);
    let count = this.joined.some((it) => first.includes(it)) ? 1 : 0;
    let run = "";
    for (let at = start; at < humps.length && run.length < this.name.length; at++) {
      run += folded(humps[at]);
      if (this.short.has(run) || this.joined.includes(run)) count = at - start + 1;
    }
    return count;
  }
}

/** Without capitals and accents. */
function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
